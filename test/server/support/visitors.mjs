// Visitors to a room, each with the pages' own client on a real WebSocket.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { verifyMatch } from 'tetris-game-element/engine';
import { WebSocket } from 'ws';
import { source } from '../../node/online/simulation.mjs';
import { pollFor } from './programs.mjs';
import { keyOf } from './server.mjs';

const FRAME_MS = 16;
const sockets = [];

export const helloOf = (name) => ({
  type: 'hello',
  version: source.PROTOCOL_VERSION,
  key: keyOf(name),
  name,
  handling: { softDrop: Infinity },
  wins: 1,
  seed: null,
});

/** `ending` becomes the reason for its close, or the code if there is no reason. It rejects if the upgrade is refused. */
export async function openSocket({ address }, room, options) {
  const socket = new WebSocket(`${address.replace('http', 'ws')}rooms/${encodeURIComponent(room)}`, options);
  sockets.push(socket);
  socket.on('close', (code, reason) => (socket.ending = String(reason) || code));
  await once(socket, 'open');
  return socket.on('error', () => {});
}

export const endingOf = (socket) => pollFor(() => socket.ending, 'a socket to close');

/** It waits until they have closed, because the next test may mock the `clearInterval` that their listeners call. */
export async function closeSockets() {
  const open = sockets.splice(0).filter((socket) => socket.readyState !== socket.CLOSED);
  const closings = open.map((socket) => new Promise((resolve) => socket.once('close', resolve)));
  for (const socket of open) socket.terminate();
  await Promise.all(closings);
}

export class Visitor {
  socket;
  client = new source.RoomClient({
    now: () => Math.floor(performance.now()),
    send: (text) => this.socket.send(text),
    roundEnded() {},
  });
  #room;
  #hello;

  constructor(room, name, hello) {
    this.#room = room;
    this.#hello = { ...helloOf(name), ...hello };
  }

  get board() {
    return this.client.round.games[this.client.seat].snapshot().board;
  }

  /** Resolves once the server has welcomed it or closed it. */
  async connect(server, options) {
    const { client } = this;
    const socket = (this.socket = await openSocket(server, this.#room, options));
    const frames = setInterval(() => client.advance(), FRAME_MS);
    socket.on('message', (data) => client.receive(String(data)));
    socket.on('close', () => {
      clearInterval(frames);
      if (socket === this.socket) client.disconnect();
    });
    client.greet({ ...this.#hello, roomId: client.room?.id });
    await Promise.race([once(socket, 'message'), once(socket, 'close')]);
    return this;
  }

  until(check) {
    return pollFor(() => check(this.client), String(check));
  }

  async dropPiece() {
    await this.until(({ round }) => round.canMove && round.games[this.client.seat].state.falling);
    this.client.input('tap', 'hard-drop');
  }

  /** Changes its name so many times, and waits until the room has told the last. Each is one event in the room. */
  async rename(times) {
    const last = crypto.randomUUID().slice(0, 20);
    for (let left = times; left > 0; left--) {
      this.client.setProfile({ name: left > 1 ? `${'名'.repeat(19)}${left % 2}` : last, handling: {} });
    }
    await this.until(({ room, seat }) => room.players[seat].name === last);
  }
}

export const visit = (server, room, name, hello) => new Visitor(room, name, hello).connect(server);

/** Ada and Bob, whose match has begun to move. */
export async function startMatch(room, first, second = first) {
  const players = [await visit(first, room, 'Ada'), await visit(second, room, 'Bob')];
  for (const { client } of players) client.ready();
  for (const player of players) await player.until(({ round }) => round?.canMove);
  return players;
}

/** The first of the visitors tops out, and all must agree on it. Gives the round's replay. */
export async function loseMatch(loser, ...others) {
  await loser.until((client) => {
    client.input('tap', 'hard-drop');
    return client.room.outcome;
  });
  const winner = 1 - loser.client.seat;
  const replay = loser.client.rounds.at(-1).getReplay();
  for (const visitor of [loser, ...others]) {
    assert.deepEqual(await visitor.until(({ room }) => room.outcome), { winner, reason: 'won' });
    assert.equal(visitor.client.rounds.at(-1).getReplay(), replay);
  }
  const verified = verifyMatch(replay);
  assert.deepEqual([verified.ok, verified.winner, verified.reason], [true, winner, 'top-out']);
  return replay;
}
