import { readText } from '../../core/formats/values.js';
import type { OwnPlay } from '../session/play.js';
import type { Records } from './records.js';

/** For each storage key. A daily seed would otherwise leave one behind every day. */
const MAX_SAVED_GAMES = 20;
/** Saved games have a "|" in their name, so a storage key that ends in ":game" cannot collide with them. */
const SAVED_GAME_SLOT = /^game:\w+\|/;

let lastSavedAt = 0;

/** Ties one play to the record in which it is saved. Other tabs and tags may write that record at any time. */
export class SaveSlot {
  readonly records: Records;
  play: OwnPlay;
  /** The player has pressed a button since this slot last read or wrote the record. */
  hasUnsavedPlay = false;
  hasFailed = false;

  readonly #name: string;
  readonly #isGuest: boolean;
  /** The text that this slot last read or wrote. While the record holds it, the record is this play's. */
  #known?: string;

  /** A guest takes the record only while no other game has it. */
  constructor(records: Records, play: OwnPlay, isGuest?: boolean) {
    this.records = records;
    this.play = play;
    this.#name = `game:${play.saveName}`;
    this.#isGuest = !!isGuest;
  }

  /** Gives what is saved, if it is unfinished and `isWanted` says so. The record then counts as this slot's own. */
  load(isWanted: (saved: OwnPlay) => boolean): OwnPlay | null {
    const text = this.#stored;
    const saved = text !== this.#known && this.records.read(this.#name, this.#read);
    if (!saved || saved.isFinished || !isWanted(saved)) return null;
    this.#known = text;
    return saved;
  }

  /**
   * Gives whether the record now holds the play. Only a game that was played may replace another, so a forgotten tab
   * never undoes what was played elsewhere.
   */
  save(): boolean {
    const stored = this.#stored;
    const isOwn = stored !== undefined && stored === this.#known;
    if (!isOwn && !this.hasUnsavedPlay) return false;
    this.hasFailed = !isOwn && this.#isGuest && stored !== undefined;
    if (this.hasFailed) return false;
    const text = this.play.save();
    lastSavedAt = Math.max(Date.now(), lastSavedAt + 1);
    const needsWrite = this.hasUnsavedPlay || text !== stored;
    this.hasFailed = needsWrite && !this.records.write(this.#name, this.#read, text, lastSavedAt);
    if (this.hasFailed) return false;
    this.#known = text;
    this.hasUnsavedPlay = false;
    if (stored === undefined) this.#removeOldest();
    return true;
  }

  /** Removes the record, unless another game has taken it. */
  clear(): void {
    if (this.#known !== undefined && this.#stored === this.#known) this.records.remove(this.#name);
  }

  readonly #read = (value: unknown): OwnPlay => this.play.restore(readText(value));

  get #stored(): string | undefined {
    return this.records.read(this.#name, readText);
  }

  #removeOldest(): void {
    for (const name of this.records.latestFirst(SAVED_GAME_SLOT).slice(MAX_SAVED_GAMES)) this.records.remove(name);
  }
}
