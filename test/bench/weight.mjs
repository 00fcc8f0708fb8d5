// What each script makes a page fetch. Build first: npm run build && node test/bench/weight.mjs
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { CLASSIC_SCRIPT, documentWith, LOADER_SCRIPT, MODULE_SCRIPT, PHONE, startSite } from '../support/pages.mjs';
import { gzippedScriptBytes } from './probes.mjs';
import { SNIPPET, startWithKeys } from './snippet.mjs';

const FAR_BELOW = '<p style="height: 400vh"></p>';
/** Long enough that requests which wait for each other cannot be taken for ones that go together. */
const LATENCY_MS = 200;

async function bytesOf(page) {
  await sleep(500);
  return gzippedScriptBytes(page);
}

/** The longest run of scripts in which each was asked for only after the one before had arrived. */
async function chainBeforePicture(site) {
  const page = await site.open('', { head: '' });
  await page.route('**/*.js', (route) => sleep(LATENCY_MS).then(() => route.continue()));
  await page.goto(site.server.add(documentWith(SNIPPET, { head: LOADER_SCRIPT })));
  await page.locator('tetris-board canvas[width]').waitFor();
  const requests = await page.evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.toJSON()));
  const depthOf = ({ startTime }) =>
    1 + Math.max(0, ...requests.filter(({ responseEnd }) => responseEnd <= startTime).map(depthOf));
  return Math.max(...requests.map(depthOf));
}

/** Bytes are gzipped. */
export async function measureWeights() {
  const site = await startSite();
  const inPlay = async (head, body = SNIPPET, device = {}) =>
    bytesOf(await startWithKeys(await site.open(body, { head, ...device })));
  try {
    return {
      waiting: await bytesOf(await site.open(FAR_BELOW + SNIPPET, { head: LOADER_SCRIPT })),
      loader: await inPlay(LOADER_SCRIPT),
      phone: await inPlay(LOADER_SCRIPT, SNIPPET, PHONE),
      storage: await inPlay(LOADER_SCRIPT, SNIPPET.replace('<tetris-game', '$& storage-key="k"')),
      module: await inPlay(MODULE_SCRIPT),
      classic: await inPlay(CLASSIC_SCRIPT),
      chain: await chainBeforePicture(site),
    };
  } finally {
    await site.close();
  }
}

export async function benchWeight() {
  const { waiting, loader, phone, storage, module, classic, chain } = await measureWeights();
  return [
    ['Gzipped bytes under the loader, with no tag near the screen', waiting, 1500],
    ['Gzipped bytes of a default game under the loader', loader, 52_000],
    ['The same on a phone', phone, module],
    ['The same with a storage key', storage, module],
    ['Gzipped bytes of a default game under the module script', module, 61_800],
    ['Gzipped bytes of the classic script', classic, 140_000],
    ['Requests in a chain before the first picture', chain, 3],
  ].map(([figure, value, target]) => ({ figure, value, target, isMet: value <= target }));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.table(await benchWeight());
