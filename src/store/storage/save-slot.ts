import { readText, type Reader } from '../../core/formats/values.js';
import type { Archive } from './archive.js';

/** For each storage key. A daily seed would otherwise leave one behind every day. */
const MAX_SAVED_GAMES = 20;
/** The bar tells these from the records of a storage key that ends in `:game`. */
const SAVED_GAME_SLOT = /^game:\w+\|/;

let lastSavedAt = 0;

/** One game's claim on the record in which it is saved. Other tabs and tags may write that record at any time. */
export class SaveSlot<Saved extends { getReplay(): string }> {
  /** The player has pressed a button since this claim last read or wrote the record. */
  hasUnsavedPlay = false;
  hasFailed = false;

  readonly #archive: Archive;
  readonly #slot: string;
  readonly #restore: Reader<Saved>;
  readonly #isGuest: boolean;
  /** The replay that this claim last read or wrote. While the record holds it, the record is this game's. */
  #known?: string;

  /** A guest is a game that the page did not set up. It takes the record only while no other game has it. */
  constructor(archive: Archive, signature: string, restore: Reader<Saved>, isGuest: boolean = false) {
    this.#archive = archive;
    this.#slot = `game:${signature}`;
    this.#restore = restore;
    this.#isGuest = isGuest;
  }

  /** Gives the saved game and makes the record its own, if `isWanted` says so. */
  load(isWanted: (game: Saved) => boolean): Saved | null {
    const text = this.#stored;
    const game = text !== this.#known && this.#archive.read(this.#slot, this.#restore);
    if (!game || !isWanted(game)) return null;
    this.#known = text;
    return game;
  }

  /** Only a game that was played may replace another. So a forgotten tab never undoes what was played elsewhere. */
  save(game: Saved): void {
    const stored = this.#stored;
    const isOwn = stored !== undefined && stored === this.#known;
    if (!isOwn && !(this.hasUnsavedPlay && (stored === undefined || !this.#isGuest))) return;
    const text = game.getReplay();
    lastSavedAt = Math.max(Date.now(), lastSavedAt + 1);
    const needsWrite = this.hasUnsavedPlay || text !== stored;
    this.hasFailed = needsWrite && !this.#archive.write(this.#slot, this.#restore, text, lastSavedAt);
    if (this.hasFailed) return;
    this.#known = text;
    this.hasUnsavedPlay = false;
    if (stored === undefined) this.#removeOldest();
  }

  /** Removes the record, unless another game has taken it. */
  clear(): void {
    if (this.#known !== undefined && this.#stored === this.#known) this.#archive.remove(this.#slot);
  }

  get #stored(): string | undefined {
    return this.#archive.read(this.#slot, readText);
  }

  #removeOldest(): void {
    for (const slot of this.#archive.latestFirst(SAVED_GAME_SLOT).slice(MAX_SAVED_GAMES)) this.#archive.remove(slot);
  }
}
