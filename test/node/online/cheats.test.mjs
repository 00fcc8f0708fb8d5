// In each test the first seat has a changed client.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verifyMatch } from 'tetris-game-element/engine';
import { keepPlaying, source, startMatch, World } from './simulation.mjs';

const NOTES = { otherSeat: 0, stop: 1, fourRows: 5 };

function setUp() {
  const world = new World('cheats');
  const [cheat, honest] = startMatch(world, { seed: 'cheats' });
  world.run(1000);
  return { world, cheat, honest };
}

/** Sends one note, as the first input of the round. */
function sendNote(cheat, note) {
  const log = new source.InputLog();
  cheat.act((client) => client.advance());
  const { time } = cheat.game.state;
  log.appendNote(note, time);
  cheat.send([cheat.client.round.id, time, ...log.bytes]);
}

function assertFoul({ world, cheat, honest }) {
  world.run(120_000, () => cheat.closedFor);
  world.run(1000);
  assert.equal(cheat.closedFor, 'foul');
  assert.deepEqual(honest.client.room.outcome, { winner: 1, reason: 'foul' });
  const verification = verifyMatch(honest.endedRounds.at(-1));
  assert.deepEqual([verification.ok, verification.isOver], [true, true]);
  return verification;
}

test('a client cannot invent an attack: garbage that nobody sent is a foul', () => {
  const match = setUp();
  sendNote(match.cheat, NOTES.fourRows);
  const { snapshots } = assertFoul(match);
  assert.deepEqual(
    snapshots.map(({ incoming }) => incoming),
    [0, 0],
  );
});

test('a client cannot move the other seat', () => {
  const match = setUp();
  sendNote(match.cheat, NOTES.otherSeat);
  assertFoul(match);
});

test('a client cannot skip garbage', () => {
  const match = setUp();
  match.cheat.rewrite = (message) => (message.type ? message : message.slice(0, 2));
  keepPlaying(match.world, match.honest, 200);
  const { snapshots } = assertFoul(match);
  assert.ok(snapshots[1].lines > 0);
});

test('a client that claims the win by ending its game loses the round', () => {
  const { world, cheat, honest } = setUp();
  cheat.act(() => cheat.game.stop());
  world.run(1000);
  assert.deepEqual(
    honest.endedRounds.map((replay) => verifyMatch(replay).winner),
    [1],
  );
});

test('a client cannot play on for ever after the other has topped out', () => {
  const match = setUp();
  const { world, cheat, honest } = match;
  const [id, start] = [cheat.client.round.id, world.now - cheat.game.state.time];
  cheat.rewrite = () => [id, world.now - start];
  keepPlaying(world, honest, 50, () => true);
  assertFoul(match);
});

for (const [name, time] of [
  ['ahead', 60_000],
  ['backwards', 10],
]) {
  test(`a client cannot run its clock ${name}`, () => {
    const match = setUp();
    match.cheat.send([match.cheat.client.round.id, time]);
    assertFoul(match);
  });
}

test('a client that slows its clock stops both games, pays for the time, and soon forfeits', () => {
  const { world, cheat, honest } = setUp();
  const { id } = cheat.client.round;
  let { time } = cheat.game.state;
  cheat.rewrite = (message) => (message.type ? message : [id, (time += 10)]);
  const start = world.now;
  world.run(3000, () => honest.client.room.round.paused);
  assert.deepEqual(
    honest.client.room.players.map(({ away }) => away),
    [true, false],
  );
  world.run(300_000, () => honest.client.room.outcome);
  assert.deepEqual(honest.client.room.outcome, { winner: 1, reason: 'away' });
  assert.ok(world.now - start < 150_000);
});

test('short pauses are not free', () => {
  const { world, cheat, honest } = setUp();
  for (let pause = 0; pause < 32; pause++) {
    for (const isHidden of [true, false]) cheat.act((client) => client.setHidden(isHidden));
    world.run(200);
  }
  assert.deepEqual(honest.client.room.outcome, { winner: 1, reason: 'away' });
});

test('a player cannot choose the seed alone', () => {
  const world = new World('seed');
  const players = [world.visit({ key: 'first', seed: 'studied' }), world.visit({ key: 'second' })];
  for (const player of players) player.act((client) => client.ready());
  world.run(1000);
  assert.notEqual(players[0].game.options.seed, 'studied');
  assert.equal(setUp().cheat.game.options.seed, 'cheats');
});
