// A room and its clients on a network whose time is simulated, so that minutes of play take milliseconds.
import { importSources } from '../../support/bundled-source.mjs';

export const source = await importSources(
  'entries/engine',
  'core/engine/random',
  'core/formats/values',
  'core/formats/input-log',
  'core/round/restore-round',
  'core/online/protocol',
  'core/online/room-client',
  'server/rooms/room',
);

/** One direction of a connection. As with TCP, a message that is held up also holds up those behind it. */
class Line {
  #world;
  #lastArrival = 0;
  stalledUntil = 0;

  constructor(world) {
    this.#world = world;
  }

  send(deliver) {
    const world = this.#world;
    this.#lastArrival = Math.max(this.#lastArrival, this.stalledUntil, world.now + world.delay());
    world.at(this.#lastArrival, deliver);
  }
}

/** Someone with a page open. `rewrite` stands for a changed client: it is given each message, and gives the one to send. */
class Visitor {
  client;
  link = null;
  closedFor = null;
  bytesSent = 0;
  /** The replays of the rounds whose end this page was told of. */
  endedRounds = [];
  rewrite = (message) => message;
  #world;
  #hello;
  #wakeAt = Infinity;

  constructor(world, hello) {
    this.#world = world;
    this.#hello = { name: '', handling: {}, wins: 2, seed: null, ...hello };
    this.reload();
  }

  /** This page's own game in the round that is under way. */
  get game() {
    return this.client.round?.games[this.client.seat];
  }

  reload() {
    if (this.link) this.drop();
    // Each device has a clock of its own.
    const offset = this.#world.random(1_000_000);
    this.client = new source.RoomClient({
      now: () => this.#world.now + offset,
      send: (text) => this.send(this.rewrite(JSON.parse(text))),
      roundEnded: (round) => this.endedRounds.push(round.getReplay()),
    });
    this.connect();
  }

  connect() {
    const world = this.#world;
    this.link = { id: `connection ${world.links.size}`, visitor: this, up: new Line(world), down: new Line(world) };
    world.links.set(this.link.id, this.link);
    this.client.greet({ ...this.#hello, roomId: this.client.room?.id });
  }

  /** Loses the connection, and whatever is on its way down. With `isNoticed` the server learns of it. */
  drop(isNoticed = true) {
    const { id, up } = this.link;
    this.link = null;
    this.client.disconnect();
    if (isNoticed) up.send(() => this.#world.append({ type: 'departure', connection: id }));
  }

  send(message) {
    if (!message || !this.link) return;
    const { id: connection, up } = this.link;
    const event =
      message.type === 'hello' ? { ...message, type: 'arrival', keyDigest: message.key } : { type: 'message', message };
    this.bytesSent += JSON.stringify(message).length;
    up.send(() => this.#world.append({ ...event, connection }));
  }

  /** Runs `work` on the client, and then sleeps for as long as that is idle, as a page does. */
  act(work = () => {}) {
    work(this.client);
    const wakeAt = this.#world.now + this.client.idleTime;
    if (wakeAt >= this.#wakeAt) return;
    this.#wakeAt = wakeAt;
    this.#world.at(wakeAt, () => {
      if (this.#wakeAt !== wakeAt) return;
      this.#wakeAt = Infinity;
      this.act((client) => client.advance());
    });
  }
}

export class World {
  now = 0;
  links = new Map();
  /** Every event of the room, with its time. */
  log = [];
  #jobs = [];
  #tickAt = Infinity;

  constructor(seed, { latency = 30, jitter = 0 } = {}) {
    this.random = source.seededRandom(seed);
    this.delay = () => latency + this.random(jitter + 1);
    this.room = new source.Room(this);
  }

  visit(hello) {
    return new Visitor(this, hello);
  }

  at(time, job) {
    this.#jobs.splice(this.#jobs.findLastIndex((other) => other.time <= time) + 1, 0, { time, job });
  }

  /** Runs for `ms`, or until `isDone`. */
  run(ms, isDone = () => false) {
    const end = this.now + ms;
    while (this.#jobs[0]?.time <= end) {
      if (isDone()) return;
      const { time, job } = this.#jobs.shift();
      this.now = Math.max(this.now, time);
      job();
    }
    if (!isDone()) this.now = end;
  }

  append(event) {
    this.log.push([event, this.now]);
    this.room.apply(event, this.now);
    const { deadline } = this.room;
    if (deadline >= this.#tickAt) return;
    this.#tickAt = deadline;
    this.at(deadline, () => {
      if (this.#tickAt !== deadline) return;
      this.#tickAt = Infinity;
      this.append({ type: 'tick' });
    });
  }

  /** As when another server takes the room over from a snapshot. */
  handOver() {
    this.room = new source.Room(this, JSON.parse(source.toJson(this.room.save())));
  }

  admit(id, _, welcome) {
    this.links.get(id).isAdmitted = true;
    this.#send(this.links.get(id), welcome());
  }

  tell(message, except) {
    for (const link of this.links.values()) if (link.isAdmitted && link.id !== except) this.#send(link, message);
  }

  dismiss(id, reason) {
    const link = this.links.get(id);
    link.isAdmitted = false;
    link.down.send(() => {
      if (link.visitor.link !== link) return;
      link.visitor.closedFor = reason;
      link.visitor.drop();
    });
  }

  dismissAll(reason) {
    for (const link of this.links.values()) if (link.isAdmitted) this.dismiss(link.id, reason);
  }

  #send(link, message) {
    if (link.visitor.link !== link) return;
    const text = source.toJson(message);
    link.down.send(() => link.visitor.link === link && link.visitor.act((client) => client.receive(text)));
  }
}

/** Two players whose match has just begun to move. */
export function startMatch(world, hello = {}) {
  const players = ['first', 'second'].map((key) => {
    const player = world.visit({ key, name: key, ...hello });
    world.run(2000, () => player.client.isConnected);
    player.act((client) => client.ready());
    return player;
  });
  world.run(10_000, () => players.every(({ client }) => client.round?.canMove));
  return players;
}

const heightOf = ({ cells }) => cells.reduce((sum, [, y]) => sum + y, 0);

/** Places the player's piece as the bot would, or with `isCareless` on top of the stack. */
export function placePiece(player, isCareless) {
  player.act((client) => {
    client.advance();
    if (!client.round?.canMove || !player.game.state.falling) return;
    const { actions } = isCareless ? { actions: ['hard-drop'] } : bestPlacement(player.game);
    for (const action of actions) client.input('tap', action);
  });
}

/** Low, and with no hole under it. That is good enough to clear rows. */
function bestPlacement(game) {
  const rows = game.snapshot().board.toReversed();
  const holesUnder = ({ cells }) =>
    cells.filter(
      ([x, y]) => y > 0 && (rows[y - 1]?.[x] ?? '.') === '.' && !cells.some(([a, b]) => a === x && b === y - 1),
    ).length;
  const costOf = (placement) => heightOf(placement) + 12 * holesUnder(placement);
  return source.findPlacements(game).reduce((best, other) => (costOf(other) < costOf(best) ? other : best));
}

/** Has the player place a piece every `interval` milliseconds, until the function that it gives is called. */
export function keepPlaying(world, player, interval, isCareless = () => false) {
  let isStopped = false;
  const play = () => {
    if (isStopped) return;
    placePiece(player, isCareless());
    world.at(world.now + interval, play);
  };
  play();
  return () => (isStopped = true);
}
