import type { PlayEvent } from '../session/play.js';
import type { Session } from '../session/session.js';
import type { GameSettings } from '../settings/page-settings.js';
import type { Records } from './records.js';
import { leadOf, resultOf, type Result } from './results.js';

interface BestsHost {
  readonly session: Session;
  readonly page: GameSettings;
  readonly autosave?: { readonly recordsOfPlay: Records | null };
}

/** The best result of each kind of game. Those set here are also held in memory, for when nothing can be stored. */
export class Bests {
  /** The best result of games with the same options as the current one. */
  best: Result | null = null;
  isNewBest = false;
  /** The bests that were set in this element, by storage key and then by `rankingName`. */
  readonly remembered = new Map<string | null, Map<string, Result>>();

  readonly #store: BestsHost;

  constructor(store: BestsHost) {
    this.#store = store;
  }

  handlePlayEvent(event: PlayEvent): void {
    if (event === 'prepared' || event === 'begun' || event === 'restored') {
      this.isNewBest = false;
      this.refresh();
    }
    if (event === 'ended' || event === 'dropped' || (event === 'shelved' && this.#store.session.wasPlayed))
      this.#enter();
  }

  /** Reads the storage again, since another tab may have set a best. */
  refresh(): void {
    const { rankingName, games } = this.#store.session.own;
    const stored = (rankingName && this.#store.autosave?.recordsOfPlay?.loadBest(rankingName)) || null;
    const remembered = this.#rememberedHere.get(rankingName!);
    this.best = remembered && leadOf(games[0].mode, remembered, stored) > 0 ? remembered : stored;
  }

  get #rememberedHere(): Map<string, Result> {
    const { autosave, page } = this.#store;
    const key = autosave?.recordsOfPlay?.name ?? page.values.storageKey;
    return this.remembered.get(key) ?? this.remembered.set(key, new Map()).get(key)!;
  }

  #enter(): void {
    const { rankingName, games, gameId } = this.#store.session.own;
    const [game] = games;
    const result = resultOf(game);
    this.isNewBest = false;
    if (!rankingName || !result || !gameId) return;
    this.refresh();
    this.isNewBest = leadOf(game.mode, result, this.best) > 0;
    this.#store.autosave?.recordsOfPlay?.addResult(rankingName, game, gameId);
    if (this.isNewBest) this.#rememberedHere.set(rankingName, (this.best = { ...result, replay: game.getReplay() }));
  }
}
