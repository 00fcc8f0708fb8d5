import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { verifyMatch } from 'tetris-game-element/engine';
import { keepPlaying, source, startMatch, World } from '../../node/online/simulation.mjs';

const TROUBLES = {
  'stalled uplink': (world, { link }, ms) => (link.up.stalledUntil = world.now + ms),
  'stalled downlink': (world, { link }, ms) => (link.down.stalledUntil = world.now + ms),
  'lost connection'(world, visitor, ms) {
    visitor.drop(ms % 2 === 0);
    world.at(world.now + ms, () => visitor.link || visitor.connect());
  },
  reload: (_, visitor) => visitor.reload(),
  'hidden tab'(world, visitor, ms) {
    visitor.act((client) => client.setHidden(true));
    world.at(world.now + ms, () => visitor.act((client) => client.setHidden(false)));
  },
  'held button'(world, visitor, ms) {
    visitor.act((client) => client.input('press', ms % 2 ? 'left' : 'soft-drop'));
    world.at(world.now + (ms % 500), () =>
      visitor.act((client) => client.input('release', ms % 2 ? 'left' : 'soft-drop')),
    );
  },
  'another server': (world) => world.handOver(),
};

const matches = fc.record({
  seed: fc.nat(),
  latency: fc.integer({ min: 0, max: 300 }),
  jitter: fc.integer({ min: 0, max: 200 }),
  spectatorComesAt: fc.nat(15_000),
  troubles: fc.array(
    fc.record({
      kind: fc.constantFrom(...Object.keys(TROUBLES)),
      who: fc.nat(2),
      at: fc.nat(40_000),
      ms: fc.nat(4000),
    }),
    { minLength: 3, maxLength: 10 },
  ),
});

/** Notes each game that a player steers, as it was when it left their screen. */
function watchOwnGames(player, games) {
  const act = player.act.bind(player);
  player.act = (work) => {
    act(work);
    if (player.game) games.set(player.game.options.seed, player.game);
  };
}

/** The rows that a seat's clears sent, and the rows that it took, in a replay. */
function garbageIn(replay) {
  const [recording, round] = source.readRound(replay);
  const [sent, taken] = [
    [0, 0],
    [0, 0],
  ];
  round.games.forEach((game, seat) => {
    game.observer = { moved() {}, locked: (lock) => (sent[seat] += lock.sent) };
    const receive = game.receive.bind(game);
    game.receive = (rows) => {
      taken[seat] += rows;
      receive(rows);
    };
  });
  Array.from(source.loadRound(recording, round));
  return { sent, taken, survivors: [0, 1].filter((seat) => round.games[seat].state.endReason === 'stopped') };
}

function playMatch({ seed, latency, jitter, spectatorComesAt, troubles }) {
  const world = new World(String(seed), { latency, jitter });
  const players = startMatch(world, { handling: { softDrop: Infinity } });
  const visitors = [...players];
  const ownGames = [new Map(), new Map()];
  world.at(world.now + spectatorComesAt, () => visitors.push(world.visit({ key: 'spectator' })));
  for (const { kind, who, at, ms } of troubles) {
    world.at(world.now + at, () => visitors[who]?.link && TROUBLES[kind](world, visitors[who], ms));
  }
  const stops = players.map((player, seat) => {
    watchOwnGames(player, ownGames[seat]);
    return keepPlaying(world, player, 250 + world.random(100), () => player.game?.state.time > 12_000);
  });
  world.run(600_000, () => world.room.save().match.state.outcome);
  for (const stop of stops) stop();
  world.run(60_000);
  return { world, visitors, ownGames };
}

test('players, a spectator and the server agree on every round, whatever the network does', () => {
  let rowsTaken = 0;
  const property = fc.property(matches, (match) => {
    const { world, visitors, ownGames } = playMatch(match);
    const { replays, outcome, wins } = world.room.save().match.state;
    assert.equal(outcome.reason, 'won');
    assert.equal(visitors[2].client.seat, null);
    for (const { client, closedFor } of visitors) {
      assert.equal(closedFor, null);
      assert.deepEqual(client.room.outcome, outcome);
      assert.deepEqual(
        client.rounds.map((round) => round.getReplay()),
        replays,
      );
    }

    const verifications = replays.map((replay) => verifyMatch(replay));
    assert.deepEqual(
      [0, 1].map((seat) => verifications.filter(({ winner }) => winner === seat).length),
      wins,
    );
    for (const { ok, reason, options, snapshots } of verifications) {
      assert.deepEqual([ok, reason], [true, 'top-out']);
      // Nobody's board was corrected: the game that they played to its end is the one in the replay.
      for (const seat of [0, 1]) assert.deepEqual(ownGames[seat].get(options.seed).snapshot(), snapshots[seat]);
    }
    for (const { sent, taken, survivors } of replays.map(garbageIn)) {
      // Only a player who has topped out leaves garbage untaken. The winner may have too, before they heard of their win.
      for (const seat of survivors) assert.equal(taken[seat], sent[1 - seat]);
      assert.ok(taken[0] <= sent[1] && taken[1] <= sent[0]);
      rowsTaken += taken[0] + taken[1];
    }

    const nobody = { admit() {}, tell() {}, dismiss() {}, dismissAll() {} };
    const otherServer = new source.Room(nobody);
    for (const [event, time] of world.log) otherServer.apply(event, time);
    assert.equal(source.toJson(otherServer.save()), source.toJson(world.room.save()));
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 25), endOnFailure: true });
  assert.ok(rowsTaken > 50, `only ${rowsTaken} rows of garbage were played`);
});
