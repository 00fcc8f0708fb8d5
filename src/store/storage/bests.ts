import type { RecordedGame } from '../../core/game/recorded-game.js';
import type { Mode } from '../../core/modes/modes.js';
import type { Records } from './records.js';
import { leadOf, resultOf, type Result } from './results.js';

/** The best result of each kind of game. Those set here are also held in memory, for when nothing can be stored. */
export class Bests {
  readonly #remembered = new Map<string, Result>();

  get(records: Records | null, signature: string, mode: Mode): Result | null {
    const stored = records?.loadBest(signature) ?? null;
    const remembered = this.#remembered.get(`${records?.name} ${signature}`);
    return remembered && leadOf(mode, remembered, stored) > 0 ? remembered : stored;
  }

  /** Gives whether the game is a new best. It compares with what is stored now, which another tab may have set. */
  enter(records: Records | null, signature: string, game: RecordedGame, wasRestored: boolean): boolean {
    const result = resultOf(game);
    if (!result) return false;
    const best = this.get(records, signature, game.mode);
    const isBest = leadOf(game.mode, result, best) > 0;
    if (isBest) {
      this.#remembered.set(`${records?.name} ${signature}`, { ...result, replay: game.getReplay() });
      records?.saveBest(signature, result);
    }
    // The best comes first, in case there is room for only one.
    records?.addToHistory(signature, game, best, wasRestored);
    return isBest;
  }
}
