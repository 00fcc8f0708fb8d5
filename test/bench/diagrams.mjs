// What a page of diagrams loads, and what it costs to draw and to leave alone.
import { setTimeout as sleep } from 'node:timers/promises';
import { LOADER_SCRIPT, startSite } from '../support/pages.mjs';
import { median } from './cpu-time.mjs';
import { gzippedScriptBytes, installCounters, openDevTools, threadTime } from './probes.mjs';

const ROUNDS = 5;
const COUNT = 200;
const head = '<script type="module" src="/dist/browser/tetris-diagram.js"></script>';
const BOARD = 'L..ZZ.S.../L...ZZSSOO/LL.IIIISOO/XXXXXXXXXX';
const FUMEN = 'v115@vhFRQJUGJKJJvMJTNJGBJ';

function addDiagrams(page, board, count) {
  return page.evaluate(async (html) => {
    document.body.innerHTML = html;
    await document.body.lastChild.loaded;
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  }, `<tetris-diagram board="${board}"></tetris-diagram>`.repeat(count));
}

/** From the markup to the painted frame, on a page that has drawn no diagram yet. */
async function measure(site, board) {
  const page = await site.open('', { head, init: installCounters });
  const devTools = await openDevTools(page);
  await sleep(500);
  const before = await threadTime(devTools);
  await addDiagrams(page, board, COUNT);
  const time = (await threadTime(devTools)) - before;
  await page.evaluate(() => (window.counts.wakeUps = 0));
  await sleep(1000);
  const wakeUps = await page.evaluate(() => window.counts.wakeUps + document.getAnimations().length);
  const bytes = await gzippedScriptBytes(page);
  await site.closePages();
  return { time, wakeUps, bytes };
}

/** The gzipped bytes of the loader and of all that it fetches for one diagram. */
async function bytesUnderLoader(site, attributes) {
  const page = await site.open(`<tetris-diagram ${attributes}></tetris-diagram>`, { head: LOADER_SCRIPT });
  await page.locator('svg').waitFor();
  await page.$eval('tetris-diagram', ({ loaded }) => loaded);
  return gzippedScriptBytes(page);
}

export async function measurePlainDiagram() {
  const site = await startSite();
  return bytesUnderLoader(site, `board="${BOARD}"`).finally(() => site.close());
}

export async function benchDiagrams() {
  const site = await startSite();
  const rows = [];
  const add = (figure, value, limit, unit) =>
    rows.push({
      figure,
      value: `${Math.round(value)}${unit}`,
      target: `at most ${limit}${unit}`,
      isMet: value <= limit,
    });
  try {
    const [plain, annotated] = [`board="${BOARD}"`, `board="${BOARD}" marks="1........." next="TIO"`];
    add('A plain diagram loads with the loader, gzipped', await bytesUnderLoader(site, plain), 11_000, ' bytes');
    add('The same with annotations', await bytesUnderLoader(site, annotated), 16_000, ' bytes');
    for (const [kind, board, budget] of [
      ['diagrams', BOARD, 9000],
      ['six-page fumens', FUMEN, 16_000],
    ]) {
      const samples = [];
      for (let round = 0; round < ROUNDS; round++) samples.push(await measure(site, board));
      add(`A page of ${kind} loads, gzipped`, samples[0].bytes, budget, ' bytes');
      add(`Main thread to draw ${COUNT} ${kind}`, median(samples.map(({ time }) => time)), 100, ' ms');
      add(`Timers and frames of ${kind} at rest`, Math.max(...samples.map(({ wakeUps }) => wakeUps)), 0, '');
    }
  } finally {
    await site.close();
  }
  return rows;
}
