import type { RecordedGame } from '../game/recorded-game.js';
import type { Mode } from '../modes/modes.js';
import type { Archive } from './archive.js';
import { addToHistory, loadHistory } from './history.js';
import { leadOf, readResult, resultOf, type Result } from './results.js';

/** The best result of each kind of game. Those set here are also held in memory, for when nothing can be stored. */
export class Bests {
  readonly #remembered = new Map<string, Result>();

  get(archive: Archive, signature: string, mode: Mode): Result | null {
    const stored = archive.read(`best:${signature}`, readResult) ?? null;
    const remembered = this.#remembered.get(`${archive.name} ${signature}`);
    return remembered && leadOf(mode, remembered, stored) > 0 ? remembered : stored;
  }

  /** Gives whether the game is a new best. It compares with what is stored now, which another tab may have set. */
  enter(archive: Archive, signature: string, game: RecordedGame, wasRestored: boolean): boolean {
    const result = resultOf(game);
    if (!result) return false;
    const best = this.get(archive, signature, game.mode);
    const isBest = leadOf(game.mode, result, best) > 0;
    if (isBest) {
      this.#remembered.set(`${archive.name} ${signature}`, { ...result, replay: game.getReplay() });
      archive.write(`best:${signature}`, readResult, result);
    }
    // The best comes first, in case there is room for only one.
    addToHistory(archive, signature, loadHistory(archive, signature, game.mode, best), game, wasRestored);
    return isBest;
  }
}
