// Online matches on loopback: node test/bench/online.mjs, with `page` or `capacity` for one part.
import { fileURLToPath } from 'node:url';
import { startBalancer } from '../server/support/balancer.mjs';
import { closeSockets, visit } from '../server/support/visitors.mjs';
import { startSite } from '../support/pages.mjs';
import { startTestServer } from '../support/server.mjs';
import { findCapacity, LIMIT, recordMatch } from './online-load.mjs';
import * as probes from './probes.mjs';

const DELAY = 150;
const RUNS = 3;
const PRESSES = 100;
const SECONDS_OF_KEYS = 5;

async function openMatch(site, attributes) {
  const page = await site.open(`<tetris-versus ${attributes}></tetris-versus>`);
  const versus = await page.waitForSelector('tetris-versus:defined');
  await versus.evaluate((element) => element.loaded);
  await page.waitForFunction((element) => element.opponent !== 'online' || element.seat !== null, versus);
  await versus.evaluate((element) => (element.focus(), element.start()));
  await page.waitForFunction((element) => element.snapshot().games[0].time > 0, versus);
  return page;
}

/** Offline and online take turns. Offline, the opponent is the weakest bot, and online it is a client that presses nothing. */
async function measurePage(site, server, proxy) {
  const shares = { offline: 0, online: 0 };
  let bytes = 0;
  for (let run = 0; run < RUNS; run++) {
    const share = async (page) =>
      (100 * (await probes.shareInNextFrame(page, PRESSES, { firstWellOnly: true }))) / RUNS;
    shares.offline += await share(await openMatch(site, 'bot-level="1"'));
    await site.closePages();

    (await visit(server, `run-${run}`, 'Bob')).client.ready();
    const page = await openMatch(
      site,
      `opponent="online" server="${proxy.address}" room="run-${run}" player-name="Ada"`,
    );
    shares.online += await share(page);
    const [before, start] = [proxy.bytesFromClients, performance.now()];
    await probes.pressTenKeysASecond(page, SECONDS_OF_KEYS);
    bytes = Math.max(bytes, (1000 * (proxy.bytesFromClients - before)) / (performance.now() - start));
    await site.closePages();
  }
  return [
    {
      figure: `Presses drawn for the next frame, with ${DELAY} ms of delay each way, CPU slowed 4 times`,
      value: `${shares.online.toFixed(1)}%, and ${shares.offline.toFixed(1)}% offline`,
      target: 'as offline, to the nearest percent',
      isMet: Math.round(shares.online) >= Math.round(shares.offline),
    },
    {
      figure: 'A player sends, at ten keys a second',
      value: `${Math.round(bytes)} bytes a second`,
      target: 'under 1,000',
      isMet: bytes < 1000,
    },
  ];
}

async function pageFigures() {
  const [site, server] = await Promise.all([startSite(), startTestServer()]);
  const proxy = await startBalancer([server], { delay: DELAY });
  try {
    return await measurePage(site, server, proxy);
  } finally {
    closeSockets();
    proxy.close();
    await Promise.all([site.close(), server.close()]);
  }
}

async function capacityFigures() {
  const recording = recordMatch();
  const [relay, server] = [await findCapacity('relay', recording), await findCapacity('server', recording)];
  const kB = (bytes) => `${Math.round(bytes / 1000)} kB`;
  const stated = { target: 'none', isMet: true };
  return [
    {
      figure: `Matches before the slowest hundredth passes ${LIMIT} ms`,
      value: `${server.matches}, and ${relay.matches} on a bare relay`,
      target: 'half as many',
      isMet: relay.matches > 0 && 2 * server.matches >= relay.matches,
    },
    {
      figure: 'Processor time for a message, at that load',
      value: `${server.cost.toFixed(0)} µs, and ${relay.cost.toFixed(0)} µs on the relay`,
      ...stated,
    },
    { figure: 'Memory for a room', value: `${kB(server.heap)} of heap, ${kB(server.resident)} resident`, ...stated },
  ];
}

const PARTS = { page: pageFigures, capacity: capacityFigures };

export async function benchOnline(parts = Object.keys(PARTS)) {
  const rows = [];
  for (const part of parts) rows.push(...(await PARTS[part]()));
  return rows;
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.table(await benchOnline(process.argv[2] && [process.argv[2]]), ['figure', 'value', 'isMet']);
