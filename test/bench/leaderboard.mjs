// What the server's lists and ranks cost, on both databases: node test/bench/leaderboard.mjs
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { importSource } from '../../scripts/import-source.mjs';
import { postgres, sqlite } from '../server/support/databases.mjs';
import { largest } from '../server/support/games.mjs';
import { requirePostgres } from '../server/support/postgres.mjs';
import { bodyOf, keyOf, killServers, startServer } from '../server/support/server.mjs';
import { median } from './cpu-time.mjs';

const SIZES = [10_000, 100_000];
const ROUNDS = 1000;
const LARGE_POSTS = 48;
const POSTERS = 4;
/** Blocks split in half at 512 rows, so this is about the size that posts in random order leave them at. */
const BLOCK_SIZE = 350;
const BATCH_SIZE = 1000;
/** A prime, so that steps of this size visit all the ranks in a scattered order. */
const STRIDE = 7919;

const { Database } = await importSource('src/server/database/database.ts');
const { sortKeyOf } = await importSource('src/server/contests/contest.ts');
const { digestOf } = await importSource('src/server/secrets.ts');

/** Writes a list of so many players straight into the tables, because posting them would take many minutes. */
async function fill(address, size) {
  const list = { contest: 'tower', period: 'all' };
  const rows = Array.from({ length: size }, (_, index) => {
    const [id, rank] = [index + 1, ((index * STRIDE) % size) + 1];
    const result = { score: size - rank, lines: 0, time: 1000 };
    const player = { player: digestOf(`key ${keyOf(rank)}`), name: `Player${rank}`, nameKey: `player${rank}` };
    const game = { seed: `seed ${id}`, sortKey: sortKeyOf('score', result, id) };
    return { id, state: 'listed', ...list, ...result, ...player, ...game };
  });
  const keys = rows.map(({ sortKey }) => sortKey).sort();
  const blocks = Array.from({ length: Math.ceil(size / BLOCK_SIZE) }, (_, index) => ({
    ...list,
    firstKey: index ? keys[index * BLOCK_SIZE] : '',
    size: Math.min(BLOCK_SIZE, size - index * BLOCK_SIZE),
  }));

  const database = new Database(address);
  await database.migrate();
  for (let start = 0; start < size; start += BATCH_SIZE) {
    await database.write((queries) =>
      queries
        .insertInto('scores')
        .values(rows.slice(start, start + BATCH_SIZE))
        .execute(),
    );
  }
  await database.write(async (queries) => {
    await queries.insertInto('rankBlocks').values(blocks).execute();
    await queries.updateTable('installation').set({ lastId: size }).execute();
  });
  await database.close();
  return address;
}

async function timeOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const readList = async (server) => assert.equal((await server.list('tower', '')).length, 10);

/** Asks for players in the last tenth of the list, who have the most ahead of them. */
async function readRank(server, size, round) {
  const rank = size - ((round * STRIDE) % (size / 10));
  assert.equal((await server.place('tower', keyOf(rank))).rank, rank);
}

/** The servers take turns, so that a busy spell hits both. */
async function compare(figure, servers, read) {
  const times = SIZES.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, size] of SIZES.entries())
      times[index].push(await timeOf(() => read(servers[index], size, round)));
  }
  const [small, large] = times.map(median);
  return {
    figure: `${figure}, at 10,000 entries and at 100,000`,
    value: `${small.toFixed(2)} ms and ${large.toFixed(2)} ms`,
    target: 'at most twice as much',
    isMet: large <= 2 * small,
  };
}

async function listUnderLoad(name, server) {
  const games = [];
  while (games.length < LARGE_POSTS) games.push(await server.playGame('tower', largest));
  let unanswered = games.length;
  const posters = Array.from({ length: POSTERS }, async () => {
    while (games.length) bodyOf(await server.post('tower', games.pop()).finally(() => unanswered--));
  });
  const times = [];
  while (unanswered) times.push(await timeOf(() => readList(server)));
  await Promise.all(posters);
  const slow = times.sort((a, b) => a - b)[Math.floor(times.length * 0.99)];
  return {
    figure: `${name}: the list's 99th percentile, while the largest posts are verified`,
    value: `${slow.toFixed(1)} ms, of ${times.length} requests`,
    target: 'under 50 ms',
    isMet: slow < 50,
  };
}

export async function benchLeaderboard() {
  requirePostgres();
  const rows = [];
  for (const kind of [sqlite, postgres]) {
    await kind.open();
    const servers = [];
    for (const size of SIZES) servers.push(await startServer({ database: await fill(await kind.create(), size) }));
    rows.push(await compare(`${kind.name}: the list`, servers, readList));
    rows.push(await compare(`${kind.name}: a player's rank`, servers, readRank));
    rows.push(await listUnderLoad(kind.name, servers.at(-1)));
    await killServers();
    await kind.close();
  }
  return rows;
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.table(await benchLeaderboard(), ['figure', 'value', 'isMet']);
