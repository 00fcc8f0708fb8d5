import { createClient } from 'redis';
import { PROTOCOL_VERSION } from '../../core/online/protocol.js';
import { toJson } from '../../core/formats/values.js';
import { logFault } from '../log.js';
import { Unavailable } from '../refusal.js';
import type { RoomEvent } from './room-events.js';
import type { LogReader, RoomLog, RoomLogs } from './room-log.js';
import { IDLE_LIMIT } from './room.js';

/** A snapshot replaces the start of a log after this many events, so that taking a room over stays quick. */
const SNAPSHOT_INTERVAL = 500;
// These are in milliseconds.
const EXPIRY = IDLE_LIMIT + 60_000;
const RECONNECT_DELAY = 500;
const PING_INTERVAL = 1000;
const SILENCE_LIMIT = 4000;

/** Readers hear of an event on the stream's channel, which costs less than a blocking read for each room. */
const APPEND = `
  local id = redis.call('XADD', KEYS[1], '*', 'event', ARGV[1])
  redis.call('PEXPIRE', KEYS[1], ${EXPIRY})
  redis.call('PEXPIRE', KEYS[2], ${EXPIRY})
  redis.call('PUBLISH', KEYS[1], id .. ' ' .. ARGV[1])`;
/** The stream then begins with the snapshot's last event. If that is gone, another server has saved a later snapshot. */
const SAVE = `
  if #redis.call('XRANGE', KEYS[1], ARGV[1], ARGV[1]) == 0 then return end
  redis.call('SET', KEYS[2], ARGV[2], 'PX', ${EXPIRY})
  redis.call('XTRIM', KEYS[1], 'MINID', ARGV[1])`;
const LOAD = `return { redis.call('GET', KEYS[2]) or '', redis.call('XRANGE', KEYS[1], '-', '+') }`;

type Client = ReturnType<typeof createClient>;
type Entry = readonly [id: string, event: string];
type Loaded = [snapshot: string, entries: [id: string, fields: [name: string, event: string]][]];

/** An id is a time in milliseconds, and a count within that. */
function isAfter(id: string, other: string): boolean {
  const [[time, count], [otherTime, otherCount]] = [id, other].map((each) => each.split('-').map(Number));
  return (time - otherTime || count - otherCount) > 0;
}

/** One room's Redis stream. */
class RedisLog implements RoomLog {
  readonly #logs: RedisLogs;
  readonly #reader: LogReader;
  readonly #keys: [stream: string, snapshot: string];
  readonly #loading: Promise<void>;
  /** What was published while the stream was being loaded. It is unset afterwards. */
  #early?: Entry[] = [];
  #lastId = '0-0';
  #sinceSnapshot = 0;
  #hasFailed = false;

  constructor(logs: RedisLogs, name: string, reader: LogReader) {
    this.#logs = logs;
    this.#reader = reader;
    const prefix = `tetris:${PROTOCOL_VERSION}:{${name}}`;
    this.#keys = [`${prefix}:events`, `${prefix}:snapshot`];
    this.#loading = this.#load().catch(this.#fail);
  }

  append(event: RoomEvent): void {
    // An arrival that is written after its connection was turned away would take the seat from the player's next one.
    this.#loading.then(() => this.#hasFailed || this.#run(APPEND, toJson(event))).catch(this.#fail);
  }

  close(): void {
    this.#logs.active.delete(this);
    // Ending a subscription that is not confirmed yet could end that of the room's next reader.
    void this.#loading.then(this.#unsubscribe);
  }

  fail(): void {
    this.#hasFailed = true;
    if (this.#logs.active.has(this)) this.#reader.fail();
  }

  readonly #fail = (error: unknown): void => {
    if (this.#logs.active.has(this)) logFault("A room's log", error);
    this.fail();
  };

  /** Unsubscribing fails only if the connection is lost. The client then renews its subscriptions, so we unsubscribe again. */
  readonly #unsubscribe = (): void => {
    const { subscriber } = this.#logs;
    const later = (): unknown => subscriber.once('ready', this.#unsubscribe);
    if (subscriber.isReady) subscriber.unsubscribe(this.#keys[0], this.#hear).catch(later);
    else later();
  };

  readonly #hear = (published: string): void => {
    const space = published.indexOf(' ');
    const entry: Entry = [published.slice(0, space), published.slice(space + 1)];
    if (this.#early) this.#early.push(entry);
    else this.#apply(entry);
  };

  #run(script: string, ...values: string[]): Promise<unknown> {
    return this.#logs.commands.eval(script, { keys: this.#keys, arguments: values });
  }

  /** It subscribes first, so that no event can fall between the stream and the channel. */
  async #load(): Promise<void> {
    await this.#logs.subscriber.subscribe(this.#keys[0], this.#hear);
    const [snapshot, entries] = (await this.#run(LOAD)) as Loaded;
    if (snapshot && entries.length) {
      this.#reader.restore(JSON.parse(snapshot));
      this.#lastId = entries[0][0];
    }
    for (const [id, [, event]] of entries) this.#apply([id, event]);
    for (const entry of this.#early!) this.#apply(entry);
    this.#early = undefined;
  }

  #apply([id, event]: Entry): void {
    if (!this.#logs.active.has(this) || !isAfter(id, this.#lastId)) return;
    this.#lastId = id;
    this.#reader.apply(JSON.parse(event), parseInt(id));
    if (++this.#sinceSnapshot < SNAPSHOT_INTERVAL) return;
    this.#sinceSnapshot = 0;
    this.#run(SAVE, id, toJson(this.#reader.save())).catch(this.#fail);
  }
}

/** Keeps each room's events in a Redis stream, so that any server can serve any room. */
export class RedisLogs implements RoomLogs {
  readonly isDurable = true;
  readonly commands: Client;
  readonly subscriber: Client;
  readonly active = new Set<RedisLog>();

  /** Until the first connection, a failure stops the server from starting. After it, the clients keep reconnecting. */
  #hasConnected = false;

  constructor(url: string) {
    // The address may hold a password, so the message leaves it out.
    if (!/^rediss?:\/\/[^/]+(\/\d*)?$/.test(url) || !URL.canParse(url)) {
      throw new Error('Bad --redis: expected an address such as redis://127.0.0.1:6379');
    }
    [this.commands, this.subscriber] = [this.#createClient(url), this.#createClient(url)];
    // While Redis is away, each room that was open waits to unsubscribe.
    this.subscriber.setMaxListeners(Infinity);
  }

  async connect(): Promise<void> {
    await Promise.all([this.commands.connect(), this.subscriber.connect()]).catch((error) => {
      throw new Unavailable('Redis', error);
    });
    this.#hasConnected = true;
  }

  open(name: string, reader: LogReader): RoomLog {
    const log = new RedisLog(this, name, reader);
    this.active.add(log);
    return log;
  }

  checkHealth(): Promise<unknown> {
    return Promise.all([this.commands.ping(), this.subscriber.ping()]).catch((error) => {
      throw new Unavailable('Redis', error);
    });
  }

  async close(): Promise<void> {
    // The last departures may still be on their way.
    await this.checkHealth().catch(() => {});
    for (const client of [this.commands, this.subscriber]) if (client.isOpen) client.destroy();
  }

  #createClient(url: string): Client {
    const client: Client = createClient({
      url,
      disableOfflineQueue: true,
      pingInterval: PING_INTERVAL,
      socket: {
        socketTimeout: SILENCE_LIMIT,
        reconnectStrategy: (_, cause) => (this.#hasConnected ? RECONNECT_DELAY : cause),
      },
    });
    let wasReady = false;
    client.on('ready', () => (wasReady = true));
    client.on('error', (error) => {
      // Each try to reconnect fails too, and is the same fault.
      if (wasReady) logFault('The connection to Redis', error);
      wasReady = false;
      for (const log of this.active) log.fail();
    });
    return client;
  }
}
