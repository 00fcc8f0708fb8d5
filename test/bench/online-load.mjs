// How many matches one process holds. Every match sends the messages of the same recorded one, at their recorded times.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { keepPlaying, startMatch, World } from '../node/online/simulation.mjs';
import { closeSockets, helloOf, openSocket } from '../server/support/visitors.mjs';

const TERMS = { seed: 'benchmark', wins: 9, handling: {} };
const FIRST_STEP = 200;
const GROWTH = 1.25;
/** That is 18,000 sockets, which needs a `ulimit -n` to match. */
const MAX_MATCHES = 9000;
const TRIES = 3;
// These are in milliseconds.
export const LIMIT = 50;
const WINDOW = 2000;
const SETTLING = 1500;
const RECORDING = 240_000;

/** Two players who place two pieces a second, and send garbage. After 30 seconds of a round, one of them tops out. */
export function recordMatch() {
  const world = new World('benchmark', { latency: 75 });
  const players = startMatch(world, TERMS);
  players.forEach((player, seat) => {
    const isCareless = () => player.game?.state.time > 30_000 && player.client.round.id % 2 === seat;
    keepPlaying(world, player, 490 + 20 * seat, isCareless);
  });
  world.run(RECORDING);
  const [, start] = world.log.findLast(([{ message }]) => message?.type === 'ready');
  const lastTimes = new Map();
  return world.log.flatMap(([{ connection, message }, now]) => {
    if (!Array.isArray(message)) return [];
    const [round, time, ...bytes] = message;
    const seat = players.findIndex(({ link }) => link.id === connection);
    // A game that has ended repeats its last time. That may come too late to be passed on, and could not be timed.
    const hasEnded = time > 0 && !bytes.length && lastTimes.get(`${seat} ${round}`) === time;
    lastTimes.set(`${seat} ${round}`, time);
    return hasEnded ? [] : [{ at: now - start, seat, time, text: JSON.stringify(message) }];
  });
}

/** Matches on one host. A delay runs from when a message was due to be sent until the other player has it. */
class Load {
  matches = [];
  delays = [];
  /** The server has paused or ended a match, or closed a socket. Its traffic is then no longer the relay's. */
  isBroken = false;
  #recording;
  #address;
  #timeIndex;

  constructor(recording, address, kind) {
    this.#recording = recording;
    this.#address = address;
    this.#timeIndex = kind === 'relay' ? 1 : 2;
  }

  async addMatch(name) {
    const match = { sockets: [], onTheWay: [[], []], next: 0 };
    for (const seat of [0, 1]) {
      const socket = await openSocket({ address: this.#address }, name);
      match.sockets.push(socket);
      socket.on('message', (data) => this.#hear(JSON.parse(data), match.onTheWay[1 - seat]));
      socket.on('close', () => (this.isBroken = true));
      for (const message of [{ ...helloOf(`P${seat}`), ...TERMS }, { type: 'back' }, { type: 'ready' }]) {
        socket.send(JSON.stringify(message));
      }
      socket.ping();
      await once(socket, 'pong');
    }
    this.matches.push(Object.assign(match, { start: performance.now() }));
  }

  sendWhatIsDue() {
    const now = performance.now();
    for (const match of this.matches) {
      while (match.start + this.#recording[match.next]?.at <= now) {
        const { at, seat, time, text } = this.#recording[match.next++];
        match.onTheWay[seat].push({ time, due: match.start + at });
        match.sockets[seat].send(text);
      }
    }
  }

  #hear(message, onTheWay) {
    if (message.room?.round?.paused || message.room?.outcome) this.isBroken = true;
    if (!Array.isArray(message)) return;
    const index = onTheWay.findIndex(({ time }) => time === message[this.#timeIndex]);
    if (index >= 0) this.delays.push(performance.now() - onTheWay.splice(0, index + 1).at(-1).due);
  }
}

/** `kind` is `server` or `relay`. It adds matches in steps, until the slowest hundredth is over the limit in each try. */
export async function findCapacity(kind, recording) {
  const host = fork(new URL('online-host.mjs', import.meta.url), [kind], { execArgv: ['--expose-gc'] });
  const ask = async (question = {}) => (host.send(question), (await once(host, 'message'))[0]);
  const [address] = await once(host, 'message');
  const load = new Load(recording, address, kind);
  const sender = setInterval(() => load.sendWhatIsDue(), 1);
  const empty = await ask({ collect: true });
  const end = performance.now() + recording.at(-1).at - TRIES * WINDOW - SETTLING;

  async function measure(matches) {
    for (let tries = 0; tries < TRIES && !load.isBroken; tries++) {
      const before = await ask();
      load.delays = [];
      await sleep(WINDOW);
      const delays = Float64Array.from(load.delays).sort();
      const cost = ((await ask()).microseconds - before.microseconds) / delays.length;
      const slowest = delays[Math.floor(0.99 * delays.length)];
      console.error(`${kind}: ${matches} matches, slowest hundredth ${slowest?.toFixed(1)} ms`);
      if (slowest <= LIMIT && !load.isBroken) return { matches, cost };
    }
  }

  try {
    let held = { matches: 0, cost: NaN };
    let opened = 0;
    for (let size = FIRST_STEP; size <= MAX_MATCHES && performance.now() < end; size = Math.round(size * GROWTH)) {
      const add = async () => {
        while (opened < size) await load.addMatch(`room ${opened++}`);
      };
      await Promise.all(Array.from({ length: 8 }, add));
      await sleep(SETTLING);
      const result = await measure(size);
      if (!result) break;
      held = result;
    }
    clearInterval(sender);
    const full = await ask({ collect: true });
    return { ...held, heap: (full.heapUsed - empty.heapUsed) / opened, resident: (full.rss - empty.rss) / opened };
  } finally {
    clearInterval(sender);
    closeSockets();
    host.disconnect();
    await once(host, 'exit');
  }
}
