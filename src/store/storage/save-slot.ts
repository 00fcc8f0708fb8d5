import { readReplayText } from '../../core/formats/replay-reader.js';
import { readText } from '../../core/formats/values.js';
import { restoreRecordedGame } from '../../core/game/restore.js';
import type { OwnPlay } from '../session/play.js';
import type { Records } from './records.js';
import { signatureOf } from './signature.js';

/** The most saved games that one storage key keeps. A daily seed would otherwise leave one behind every day. */
const MAX_SAVED_GAMES = 20;
/** Saved games have a "|" in their name, so a storage key that ends in ":game" cannot collide with them. */
const SAVED_GAME_SLOT = /^game:\w+\|/;
/** Where `signatureOf` puts the queue. */
const QUEUE_FIELD = 5;

let lastSavedAt = 0;

/** Early releases gave a saved game no id, so the time of the save stands in for it. */
function gameIdIn(records: Records, name: string): string | null {
  const { savedAt, gameId = String(savedAt) } = records.notesOf(name);
  return gameId;
}

/**
 * Enters the result of a saved game that is about to be replaced or removed, just as for a game that the player gives
 * up.
 */
function countResultIn(records: Records, name: string): void {
  const game = records.read(name, restoreRecordedGame);
  const gameId = gameIdIn(records, name);
  // The name ends with the page's seed. Where the page gave none, games with any seed are ranked together.
  const ranked = name.endsWith('|') ? { seed: null } : {};
  // Games with any queue of the page's pattern are ranked together too.
  const queue = name.split('|')[QUEUE_FIELD];
  if (game && gameId) records.addResult(signatureOf({ ...game.options, ...ranked, queue }), game, gameId);
}

/** How much has been played, in bytes of input, over all the rounds of a match. */
function readAmountOfPlay(value: unknown): number {
  const replays = readText(value).split(' ');
  return replays.reduce((sum, text) => sum + readReplayText(text, text.slice(0, 3)).inputs.length, 0);
}

/** Ties one play to the record in which it is saved. Other tabs and tags may write that record at any time. */
export class SaveSlot {
  readonly records: Records;
  play: OwnPlay;
  /** The player has pressed a button since this slot last read or wrote the record. */
  hasUnsavedPlay = false;
  hasFailed = false;

  readonly #name: string;
  #isGuest: boolean;
  /** The text that this slot last read or wrote. While the record holds it, the record is this play's. */
  #known?: string;

  /** With `isGuest`, it never overwrites the save of another game. */
  constructor(records: Records, play: OwnPlay, isGuest?: boolean) {
    this.records = records;
    this.play = play;
    this.#name = `game:${play.saveName}`;
    this.#isGuest = !!isGuest;
  }

  /** Returns what is saved, if it is unfinished and `isWanted` says so. The record then counts as this slot's own. */
  load(isWanted: (saved: OwnPlay) => boolean): OwnPlay | null {
    const text = this.#stored;
    const saved = text !== this.#known && this.records.read(this.#name, this.#read);
    if (!saved || saved.isFinished) return null;
    saved.gameId = gameIdIn(this.records, this.#name);
    if (!isWanted(saved)) return null;
    this.#known = text;
    return saved;
  }

  /**
   * Returns whether the record now holds the play. Only a game that was played may replace another, so a forgotten tab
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
    if (!isOwn) countResultIn(this.records, this.#name);
    const notes = { savedAt: lastSavedAt, gameId: this.play.gameId };
    this.hasFailed = needsWrite && !this.records.write(this.#name, this.#read, text, notes);
    if (this.hasFailed) return false;
    this.#known = text;
    this.hasUnsavedPlay = false;
    if (stored === undefined) this.#removeSurplus();
    this.records.retryFailedWrites();
    return true;
  }

  /**
   * Removes the record, unless another game has taken it. If Undo brings this play back, it will not overwrite
   * another's save.
   */
  clear(): void {
    this.#isGuest = true;
    if (this.#known !== undefined && this.#stored === this.#known) this.records.remove(this.#name);
  }

  readonly #read = (value: unknown): OwnPlay => this.play.restore(readText(value));

  get #stored(): string | undefined {
    return this.records.read(this.#name, readText);
  }

  /**
   * Removes the saved games over the limit: the least played first, and of those the oldest. This game stays, and so
   * does any that cannot be read.
   */
  #removeSurplus(): void {
    const { records } = this;
    const others = records.latestFirst(SAVED_GAME_SLOT).filter((name) => name !== this.#name);
    if (others.length < MAX_SAVED_GAMES) return;
    const amounts = new Map(others.map((name) => [name, records.read(name, readAmountOfPlay)]));
    const byPlay = others
      .filter((name) => amounts.get(name) !== undefined)
      .sort((a, b) => amounts.get(b)! - amounts.get(a)!);
    for (const name of byPlay.slice(MAX_SAVED_GAMES - 1)) {
      countResultIn(records, name);
      records.remove(name);
    }
  }
}
