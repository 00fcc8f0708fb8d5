// Two browsers on two servers that share a Redis, behind one address.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verifyMatch } from 'tetris-game-element/engine';
import { startSite } from '../support/pages.mjs';
import { startBalancer } from './support/balancer.mjs';
import { pollFor } from './support/programs.mjs';
import { Redis } from './support/redis.mjs';
import { killServers, startServer } from './support/server.mjs';

const run = (page, work) => page.$eval('tetris-versus', work);
const gamesOf = (page) => run(page, (versus) => versus.snapshot().games);

async function join(site, { address }, name) {
  const attributes = `opponent="online" server="${address}" room="final" wins="1" player-name="${name}"`;
  const page = await site.open(`<tetris-versus ${attributes}></tetris-versus>`);
  await pollFor(() => run(page, (versus) => Number.isInteger(versus.seat)), 'a seat');
  await run(page, (versus) => {
    for (const type of ['round-over', 'match-over']) {
      versus.addEventListener(type, ({ detail }) => (window[type] = detail));
    }
    versus.focus();
    versus.start();
  });
  return page;
}

/** Presses the real key for a hard drop, until `isDone`. */
function dropUntil(page, isDone, what) {
  return pollFor(async () => (await isDone()) || page.keyboard.press('Space'), what);
}

test('a match goes on to its end when one of its servers is killed in mid-round', async (context) => {
  const [redis, site] = await Promise.all([Redis.create(), startSite()]);
  context.after(() => Promise.all([site.close(), killServers(), redis.stop()]));
  const servers = await Promise.all([0, 1].map(() => startServer({ args: ['--redis', redis.address] })));
  const balancer = await startBalancer(servers);
  context.after(() => balancer.close());
  const pages = [await join(site, balancer, 'Ada'), await join(site, balancer, 'Bob')];
  assert.deepEqual(
    balancer.choices.map((server) => servers.indexOf(server)),
    [0, 1],
  );

  for (const [seat, page] of pages.entries()) {
    await dropUntil(page, async () => (await gamesOf(page))[seat].pieces > 0, 'a first piece');
    await pollFor(async () => (await gamesOf(pages[1 - seat]))[seat].pieces > 0, 'the other page to show it');
  }
  const [{ board }] = await gamesOf(pages[0]);
  await servers[0].stop('SIGKILL');
  await pollFor(() => balancer.choices.length > 2, 'the page to connect again');
  await dropUntil(pages[0], () => pages[0].evaluate(() => window['match-over']), 'the end of the match');

  const replays = [];
  for (const page of pages) {
    assert.equal((await pollFor(() => page.evaluate(() => window['match-over']), 'the result')).winner, 1);
    replays.push(await page.evaluate(() => window['round-over'].replay));
  }
  assert.equal(replays[0], replays[1]);
  const { ok, winner, reason, snapshots } = verifyMatch(replays[0]);
  assert.deepEqual([ok, winner, reason], [true, 1, 'top-out']);
  assert.equal(snapshots[0].board.at(-1), board.at(-1));
  for (const page of pages) assert.deepEqual(await gamesOf(page), snapshots);
});
