// What the tag keeps in `localStorage`. Nothing is cached, since another tab may change it at any time.
import { randomName } from '../../browser/random-name.js';
import { tryStorage } from '../../browser/try-storage.js';
import { isRecord } from '../../core/formats/values.js';
import type { Deal } from './client.js';

/** Version 1.0's demo page kept each game under this and its seed. */
const DEMO_PREFIX = 'leaderboard:';
/** A replay ends with its checksum. Two tabs can finish the same saved game, and so have two results on one seed. */
const CHECKSUM_LENGTH = 8;
const KEY_BYTES = 20;

export interface FinishedGame {
  seed: string;
  score: number;
  /** The demo page did not keep it. */
  time?: number;
  replay: string;
}

export interface UnpostedGame extends FinishedGame {
  /** Its name in storage. */
  item: string;
}

export interface Player {
  /** The secret by which the server knows a returning player. */
  key: string;
  name: string;
}

/** The items that storage did not take. They last as long as the page. */
const unstored = new Map<string, string>();

function read(item: string): Record<string, unknown> {
  const value: unknown = tryStorage(() => JSON.parse(unstored.get(item) ?? localStorage.getItem(item)!));
  return isRecord(value) ? value : {};
}

function write(item: string, value: object): void {
  const text = JSON.stringify(value);
  unstored.set(item, text);
  tryStorage(() => {
    localStorage.setItem(item, text);
    unstored.delete(item);
  });
}

function remove(item: string): void {
  unstored.delete(item);
  tryStorage(() => localStorage.removeItem(item));
}

function readGame(item: string): UnpostedGame[] {
  const { seed, score, time, replay } = read(item);
  if (typeof seed !== 'string' || typeof score !== 'number' || typeof replay !== 'string') return [];
  return [{ item, seed, score, replay, time: typeof time === 'number' ? time : undefined }];
}

/** The items of one contest. The player is the same in all the contests of a server. */
export class ContestStorage {
  readonly #playerItem: string;
  readonly #dealItem: string;
  readonly #gamePrefix: string;
  readonly #hasDemoGames: boolean;

  constructor(storageKey: string | null, server: string, contest: string) {
    const prefix = `${storageKey ?? 'tetris'}:leaderboard:${server}`;
    this.#playerItem = `${prefix}:player`;
    this.#dealItem = `${prefix}:${encodeURIComponent(contest)}:playing`;
    this.#gamePrefix = `${prefix}:${encodeURIComponent(contest)}:game:`;
    this.#hasDemoGames = contest === 'default';
  }

  /** There is none before the first post. */
  get player(): Player | null {
    const { key, name } = read(this.#playerItem);
    const isKey = typeof key === 'string' && /^[\w-]{16,200}$/.test(key);
    return isKey ? { key, name: typeof name === 'string' ? name : '' } : null;
  }

  /** Gives the player's key, which is made the first time. */
  keepPlayer(name: string): string {
    const key = this.player?.key ?? randomName(KEY_BYTES);
    write(this.#playerItem, { key, name });
    return key;
  }

  /** The options of the game under way. A game finds its save by its options, so it needs them again after a reload. */
  get deal(): Deal | null {
    const deal = read(this.#dealItem);
    return typeof deal.seed === 'string' ? { ...deal, seed: deal.seed } : null;
  }

  keepDeal(deal: Deal): void {
    write(this.#dealItem, deal);
  }

  forgetDeal(seed: string): void {
    if (this.deal?.seed === seed) remove(this.#dealItem);
  }

  /** Each has an item of its own, so that neither another tab nor a damaged item can take the rest with it. */
  get games(): UnpostedGame[] {
    const items = [...new Set([...(tryStorage(() => Object.keys(localStorage)) ?? []), ...unstored.keys()])];
    const own = items.filter((item) => item.startsWith(this.#gamePrefix)).flatMap(readGame);
    const ofDemo = items.filter((item) => this.#hasDemoGames && item.startsWith(DEMO_PREFIX)).flatMap(readGame);
    return [...own, ...ofDemo.filter(({ item, seed }) => item === DEMO_PREFIX + seed)];
  }

  /** A game would be lost if the page were closed. */
  get hasUnstoredGames(): boolean {
    return [...unstored.keys()].some((item) => item.startsWith(this.#gamePrefix));
  }

  addGame({ seed, score, time, replay }: FinishedGame): void {
    write(`${this.#gamePrefix}${seed}:${replay.slice(-CHECKSUM_LENGTH)}`, { seed, score, time, replay });
  }

  removeGame({ item }: UnpostedGame): void {
    remove(item);
  }
}
