// Random posts, removals and bars, against a model that sorts everything each time it is asked.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { describeOnEach } from './support/databases.mjs';
import { play, tower } from './support/games.mjs';
import { assertRefused, bodyOf, keyOf, startServer } from './support/server.mjs';

const SEED = Number(process.env.SEED ?? 25);
/** The server counts a list in blocks, and splits one that has more rows than this. */
const BLOCK_SIZE = 512;

class Model {
  entries = [];
  bars = [];

  barOn({ name, player }) {
    return this.bars.find((bar) => bar.player === player) ?? this.bars.find((bar) => bar.name === name);
  }

  list() {
    const sorted = this.entries.filter((entry) => !this.barOn(entry)).sort((a, b) => b.score - a.score || a.id - b.id);
    const players = new Set();
    return sorted.filter(({ player }) => !players.has(player) && players.add(player));
  }

  rankOf(player) {
    return this.list().findIndex((entry) => entry.player === player) + 1 || null;
  }
}

/** Each is given the server, the model, and two random numbers. */
const STEPS = {
  async post(server, model, [first, second], options, player = first % 700) {
    const entry = { player, name: `Name${second % 97}` };
    const game = play(options, tower(first % 59));
    const answer = await server.post('tower', game, entry.name, keyOf(player));
    const bar = model.barOn(entry);
    if (bar) return assertRefused(answer, 403, bar.name ? 'barred-name' : 'barred-player');
    model.entries.push({ ...entry, ...game.result, id: bodyOf(answer).id });
    assert.equal(answer.body.rank, model.rankOf(player));
  },

  async remove(server, { entries }, [index]) {
    const [{ id }] = entries.splice(index % entries.length, 1);
    assert.equal((await server.admin('DELETE', `contests/tower/scores/${id}`)).status, 204);
  },

  async bar(server, model, [index, choice]) {
    const { id: entry, name, player } = model.entries[index % model.entries.length];
    const { id } = bodyOf(await server.admin('POST', 'admin/bars', choice % 2 ? { name } : { entry }));
    if (!model.bars.some((bar) => bar.id === id)) model.bars.push(choice % 2 ? { id, name } : { id, player });
  },

  async lift(server, { bars }, [index]) {
    for (const { id } of bars.splice(index % (bars.length || 1), 1)) {
      assert.equal((await server.admin('DELETE', `admin/bars/${id}`)).status, 204);
    }
  },
};

/** Compares the top of the list, and the place of every so many players. */
async function assertAgree(server, model, stride) {
  const list = model.list();
  const rows = list.map(({ id, name, score, lines, time }, index) => ({
    id,
    rank: index + 1,
    name,
    score,
    lines,
    time,
  }));
  assert.deepEqual(await server.list('tower'), rows.slice(0, 100));
  for (let index = rows.length - 1; index >= 0; index -= stride) {
    assert.deepEqual(await server.place('tower', keyOf(list[index].player)), rows[index]);
  }
}

describeOnEach('ranks', (kind) => {
  it(`agree with a plain model after random posts, removals and bars (SEED=${SEED})`, async () => {
    const numbers = fc.noBias(fc.tuple(fc.nat(), fc.nat()));
    const names = fc.constantFrom('post', 'post', 'post', 'post', 'remove', 'remove', 'bar', 'lift');
    const firstPosts = fc.sample(numbers, { seed: SEED, numRuns: BLOCK_SIZE + 20 });
    const steps = fc.sample(fc.noBias(fc.tuple(names, numbers)), { seed: SEED, numRuns: 250 });
    const server = await startServer({ database: await kind.create() });
    const model = new Model();

    let time = Date.UTC(2027, 0, 1);
    async function deal() {
      const options = await server.deal('tower');
      await server.setClock((time += 1000));
      return options;
    }

    await server.setClock(time);
    for (const [player, random] of firstPosts.entries()) await STEPS.post(server, model, random, await deal(), player);
    for (const [index, [name, random]] of steps.entries()) {
      await STEPS[name](server, model, random, await deal());
      if (index % 10 === 0) await assertAgree(server, model, 150);
    }
    await assertAgree(server, model, 3);
  });
});
