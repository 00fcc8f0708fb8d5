// The element beside its first release and react-tetris, in one Chromium.
// Build first: npm run build && node test/bench/browser.mjs
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { LOADER_SCRIPT, MODULE_SCRIPT, startSite } from '../support/pages.mjs';
import { BASELINE, buildBaseline } from './baseline.mjs';
import { median } from './cpu-time.mjs';
import { installPeer } from './peer/install.mjs';
import * as probes from './probes.mjs';
import { SNIPPET, startWithKeys } from './snippet.mjs';

const ROUNDS = 5;
const SECONDS = 3;
const PEER_STYLE = `.game { display: flex; gap: 1em } .game-block { width: 1.5em; height: 1.5em; padding: 0; border: 1px solid #ddd }
  [class*='piece-'] { background: #48c } .piece-preview { background: #eee }`;

/** The least that any game on a canvas does for a key: one rectangle, and so one frame. */
const BARE_CANVAS = `<canvas width="280" height="560"></canvas><script>
  const context = document.querySelector('canvas').getContext('2d');
  let presses = 0;
  addEventListener('keydown', () => context.fillRect(0, presses++, 28, 1));
</script>`;

async function bundlePeer() {
  const root = installPeer();
  const { output } = await build({
    configFile: false,
    root,
    logLevel: 'warn',
    build: { write: false, rolldownOptions: { input: `${root}/page.js` } },
  });
  return output[0].code;
}

/** Serves the first release's scripts, and returns the tag that loads them. That release had no loader. */
async function serveBaseline({ server }) {
  const folder = `${await buildBaseline()}/dist/browser`;
  for (const file of readdirSync(folder)) server.add(readFileSync(`${folder}/${file}`), { path: `/baseline/${file}` });
  return '<script type="module" src="/baseline/tetris-game.js"></script>';
}

/** Functions that each open a fresh page with a game in play. The blank page and the bare canvas are controls. */
async function contenders(site) {
  const peerScript = site.server.add(await bundlePeer(), { path: '/peer.js' });
  const gameWith = (head) => async () => startWithKeys(await site.open(SNIPPET, { head }));
  const openers = {
    loader: gameWith(LOADER_SCRIPT),
    module: gameWith(MODULE_SCRIPT),
    baseline: gameWith(await serveBaseline(site)),
    peer: () =>
      site.open('<main></main>', {
        head: `<style>${PEER_STYLE}</style><script type="module" src="${peerScript}"></script>`,
      }),
    blank: () => site.open('', { head: '' }),
    canvas: () => site.open(BARE_CANVAS, { head: '' }),
  };
  // Opening any page, even a blank one, keeps the browser's other processes busy for most of a second.
  const settled = (open) => () => open().then((page) => sleep(1000, page));
  return Object.fromEntries(Object.entries(openers).map(([name, open]) => [name, settled(open)]));
}

/** The median of each figure for each contender. The order rotates, so that none always goes first. */
async function compete(site, openers) {
  const names = Object.keys(openers);
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of names.map((_, index) => names[(index + round) % names.length])) {
      const page = await openers[name]();
      const falling = await probes.costPerSecond(page, () => sleep(1000 * SECONDS));
      const keys = await probes.costPerSecond(page, () => probes.pressTenKeysASecond(page, SECONDS));
      // The heap is read before anything is evaluated that would add the driver's own code to it.
      const heap = await probes.heapBytes(page);
      samples[name].push({
        falling,
        keys,
        heap,
        nodes: await probes.countNodes(page),
        bytes: await probes.gzippedScriptBytes(page),
      });
      await site.closePages();
    }
  }
  const medians = (rows) =>
    Object.fromEntries(Object.keys(rows[0]).map((key) => [key, median(rows.map((row) => row[key]))]));
  return Object.fromEntries(names.map((name) => [name, medians(samples[name])]));
}

/** Each row gives this build's figure, the first release's and the peer's. */
function comparisons({ loader, module, baseline, peer, blank, canvas }) {
  function row(figure, ours, read, limit) {
    const share = (page) => read(page) / read(peer);
    const describe = (page) => `${Number(read(page).toFixed(1))} (${share(page).toFixed(2)})`;
    return {
      figure,
      value: `${describe(ours)}; ${BASELINE} ${describe(baseline)}; the peer ${describe(peer)}`,
      target: `at most ${limit} of the peer's`,
      isMet: share(ours) <= limit,
    };
  }
  function timeRow(figure, key, limit) {
    const read = (page) => page[key] - blank[key];
    const result = row(`${figure}, ms/s over a blank page's ${blank[key].toFixed(1)}`, loader, read, limit);
    const floor = `${read(canvas).toFixed(1)} (${(read(canvas) / read(peer)).toFixed(2)})`;
    return { ...result, value: `${result.value}; a bare canvas ${floor}` };
  }
  return [
    timeRow('Main thread while a piece falls', 'falling', 0.6),
    timeRow('Main thread at ten keys a second', 'keys', 0.45),
    row('Heap under tetris-game.js, bytes', module, ({ heap }) => heap, 1.05),
    row('Heap under the loader, bytes', loader, ({ heap }) => heap, 1.05),
    row('DOM nodes', loader, ({ nodes }) => nodes, 0.8),
    row('Gzipped bytes loaded', loader, ({ bytes }) => bytes, 0.6),
  ];
}

async function latency(site, { loader, peer }) {
  const shares = [];
  for (const open of [loader, peer]) {
    // In runs short enough that the piece is still falling.
    const runs = [];
    for (let run = 0; run < 3; run++) {
      runs.push(await probes.shareInNextFrame(await open(), 100));
      await site.closePages();
    }
    shares.push((100 * runs.reduce((sum, share) => sum + share)) / runs.length);
  }
  const value = `${shares[0].toFixed(1)}% against ${shares[1].toFixed(1)}%`;
  return {
    figure: 'Presses drawn for the next frame, CPU slowed 4 times',
    value,
    target: '99%',
    isMet: shares[0] >= 99,
  };
}

async function idleness(site) {
  const page = await site.open(`${SNIPPET}<p style="height: 300vh">Text that follows.</p>`, {
    head: LOADER_SCRIPT,
    init: probes.installCounters,
  });
  const counts = () => page.evaluate(() => window.counts);
  await sleep(500);
  const { shift } = await counts();
  let wakeUps = 0;
  for (const step of ['', 'game.start(), game.pause()', 'game.stop()', 'game.start(), scrollTo(0, 2000)']) {
    await page.evaluate(`{ const game = document.querySelector('tetris-game'); ${step} }`);
    await sleep(300);
    const before = (await counts()).wakeUps;
    await sleep(1500);
    wakeUps += (await counts()).wakeUps - before;
  }
  await site.closePages();
  return [
    {
      figure: 'Timers and frames while ready, paused, over or off screen',
      value: wakeUps,
      target: 0,
      isMet: wakeUps === 0,
    },
    { figure: 'Layout shift under the loader', value: shift, target: 0, isMet: shift === 0 },
  ];
}

async function crowd(site) {
  async function cost(games) {
    const page = await site.open('');
    const devTools = await probes.openDevTools(page);
    const before = await probes.threadTime(devTools);
    await page.evaluate((html) => (document.body.innerHTML = html), SNIPPET.repeat(games));
    await sleep(2000);
    const time = (await probes.threadTime(devTools)) - before;
    await site.closePages();
    return time;
  }
  const [five, fifty] = [await cost(5), await cost(50)];
  const value = `${fifty.toFixed(0)} against ${five.toFixed(0)}: ${(fifty / five).toFixed(1)} times`;
  return {
    figure: 'Fifty games against five, ms to create and idle',
    value,
    target: 'at most 10 times',
    isMet: fifty <= 10 * five,
  };
}

async function attractMode(site) {
  const page = await site.open(SNIPPET, { init: probes.installCounters });
  await sleep(1000);
  // Turned on after the page has loaded, so that the figures hold the bot's own loading and nothing else's.
  await page.evaluate(() => {
    window.counts.longTasks = 0;
    document.querySelector('tetris-game').attract = true;
  });
  const cost = await probes.costPerSecond(page, () => sleep(30_000));
  const { longTasks } = await page.evaluate(() => window.counts);
  const value = `${cost.toFixed(1)} ms/s, ${longTasks} long tasks`;
  return { figure: 'Attract mode', value, target: 'under 30 ms/s, no long task', isMet: cost < 30 && longTasks === 0 };
}

export async function benchBrowser() {
  const site = await startSite();
  try {
    const openers = await contenders(site);
    const rows = comparisons(await compete(site, openers));
    return [
      ...rows,
      await latency(site, openers),
      ...(await idleness(site)),
      await crowd(site),
      await attractMode(site),
    ];
  } finally {
    await site.close();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.table(await benchBrowser());
