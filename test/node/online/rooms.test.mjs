import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verifyMatch } from 'tetris-game-element/engine';
import { keepPlaying, startMatch, World } from './simulation.mjs';

const MINUTE = 60_000;
const setHidden = (player, isHidden) => player.act((client) => client.setHidden(isHidden));

test('an own piece moves at once, while nothing is heard from the server', () => {
  const world = new World('at once', { latency: 400 });
  const [player] = startMatch(world);
  player.link.down.stalledUntil = player.link.up.stalledUntil = world.now + 1000;
  player.act((client) => client.input('tap', 'hard-drop'));
  assert.equal(player.game.snapshot().pieces, 1);
});

test("the opponent's moves are shown one by one, although they arrive together", () => {
  const world = new World('smooth', { latency: 75, jitter: 30 });
  const [mover, watcher] = startMatch(world);
  world.run(2000);
  const shownAt = [];
  watcher.client.round.games[0].observer = { moved: () => shownAt.push(world.now), locked() {} };
  for (let move = 0; move < 20; move++) {
    mover.act((client) => client.input('tap', move % 2 ? 'left' : 'right'));
    world.run(40);
  }
  world.run(1000);
  const gaps = shownAt.slice(1).map((time, index) => time - shownAt[index]);
  assert.equal(shownAt.length, 20);
  assert.ok(
    gaps.every((gap) => gap >= 20 && gap <= 60),
    String(gaps),
  );
});

test('a hidden tab stops both games, and they go on after a countdown', () => {
  const world = new World('hidden');
  const players = startMatch(world);
  const times = () => players.map(({ game }) => game.state.time);
  world.run(3000);
  setHidden(players[0], true);
  world.run(500);
  const stoppedAt = times();
  world.run(20_000);
  assert.deepEqual(times(), stoppedAt);
  assert.equal(players[1].client.room.players[0].away, true);

  setHidden(players[0], false);
  world.run(200);
  assert.deepEqual(
    players.map(({ client }) => client.round.count),
    [3, 3],
  );
  assert.deepEqual(
    players[1].client.room.players.map(({ allowance }) => Math.round(allowance / 1000)),
    [39, 60],
  );
  world.run(2000);
  assert.ok(players.every(({ client }) => client.round.canMove));
});

test('when both players are away, the countdown waits for the second to return', () => {
  const world = new World('both away');
  const players = startMatch(world);
  const clocks = () => players.map(({ client, game }) => [client.round.count, game.state.time]);
  world.run(3000);
  for (const player of players) setHidden(player, true);
  world.run(500);
  const stopped = clocks();
  setHidden(players[0], false);
  world.run(5000);
  assert.deepEqual(clocks(), stopped);

  setHidden(players[1], false);
  world.run(2200);
  assert.ok(players.every(({ client }) => client.round.canMove));
});

test('a player forfeits after 60 seconds away in all, and the next match has 60 again', () => {
  const world = new World('forfeit');
  const [leaver, stayer] = startMatch(world);
  setHidden(leaver, true);
  world.run(40_000);
  setHidden(leaver, false);
  world.run(3000);
  leaver.drop();
  world.run(19_000);
  assert.equal(stayer.client.room.outcome, null);
  world.run(2000);
  assert.deepEqual(stayer.client.room.outcome, { winner: 1, reason: 'away' });
  const { winner, reason } = verifyMatch(stayer.endedRounds[0]);
  assert.deepEqual([winner, reason], [1, 'resigned']);

  leaver.connect();
  world.run(1000);
  for (const player of [leaver, stayer]) player.act((client) => client.ready());
  world.run(1000);
  assert.deepEqual(leaver.endedRounds, stayer.endedRounds);
  assert.deepEqual(leaver.client.rounds, []);
  assert.deepEqual(
    leaver.client.room.players.map(({ allowance }) => allowance),
    [MINUTE, MINUTE],
  );
});

test('a time in which no server was running costs nobody the match', () => {
  const world = new World('outage');
  const players = startMatch(world);
  for (const player of players) player.drop(false);
  world.run(100);
  world.now += 120_000;
  for (const player of players) player.connect();
  world.run(10_000, () => players.every(({ client }) => client.round?.canMove));
  for (const { client } of players) assert.deepEqual([client.room.outcome, client.round?.canMove], [null, true]);
});

test('a player who changes their name again and again does not make the other send more', () => {
  const world = new World('names');
  const [pest, other] = startMatch(world);
  let messages = 0;
  other.rewrite = (message) => (messages++, message);
  for (let count = 0; count < 300; count++) pest.client.setProfile({ name: `Pest ${count}`, handling: {} });
  world.run(1000);
  assert.equal(other.client.room.players[0].name, 'Pest 299');
  assert.ok(messages <= 11, `${messages} messages`);
});

test('a match waits for a player who is in another tab, at no cost to them', () => {
  const world = new World('waiting');
  const host = world.visit({ key: 'host' });
  host.act((client) => client.ready());
  setHidden(host, true);
  world.run(30 * MINUTE);
  const guest = world.visit({ key: 'guest' });
  guest.act((client) => client.ready());
  world.run(5 * MINUTE);
  assert.equal(guest.client.round, null);
  setHidden(host, false);
  world.run(2000);
  assert.equal(guest.client.round.canMove, true);
});

test("a seat stays its player's while they are gone, and is free once they leave", () => {
  const world = new World('seats');
  const [first, second] = startMatch(world);
  first.drop();
  const stranger = world.visit({ key: 'stranger', name: 'first' });
  world.run(1000);
  assert.equal(stranger.client.seat, null);

  second.act((client) => client.leave());
  world.run(1000);
  assert.deepEqual(stranger.client.room.outcome, { winner: 0, reason: 'left' });
  stranger.reload();
  world.run(1000);
  assert.deepEqual([stranger.client.seat, stranger.client.room.outcome], [1, null]);
});

test('a room closes after an hour with nothing done, and who comes back is told so', () => {
  const world = new World('idle');
  const player = world.visit({ key: 'player' });
  world.run(59 * MINUTE);
  assert.equal(player.closedFor, null);
  world.run(2 * MINUTE);
  assert.equal(player.closedFor, 'idle');
  player.connect();
  world.run(1000);
  assert.equal(player.closedFor, 'room-gone');
});

test('a fast player sends under 1 kB a second', () => {
  const world = new World('bytes');
  const players = startMatch(world);
  for (const player of players) keepPlaying(world, player, 250);
  const before = players[0].bytesSent;
  world.run(10_000);
  assert.ok(players[0].bytesSent - before < 10 * 1000);
  assert.ok(players[0].game.snapshot().pieces > 30);
});

test('a guest who only looked in does not keep the seat, and the host does', () => {
  const world = new World('guests');
  const [host, inChatApp] = [world.visit({ key: 'host' }), world.visit({ key: 'in a chat app' })];
  world.run(1000);
  for (const visitor of [host, inChatApp]) visitor.drop();
  world.run(11_000);
  const latecomers = [world.visit({ key: 'in a browser' }), world.visit({ key: 'stranger' })];
  world.run(1000);
  assert.deepEqual(
    latecomers.map(({ client }) => client.seat),
    [1, null],
  );
});
