import type { Action, Gesture } from '../../core/engine/actions.js';
import { GAME_EVENT_NAMES } from '../../core/game/events.js';
import { RecordedGame } from '../../core/game/recorded-game.js';
import { isSameGame, STOPWATCH_STEP, type OwnPlay } from '../../store/session/play.js';
import { signatureOf } from '../../store/storage/signature.js';
import type { PlayKind, Store } from '../../store/store.js';

/** One player's game. */
class Solo implements OwnPlay {
  readonly games: readonly [RecordedGame];
  readonly localSeats = [0];
  readonly canPause = true;
  readonly saveName: string;
  readonly rankingName: string;
  readonly isGuest: boolean;
  gameId: string | null = crypto.getRandomValues(new Uint32Array(2)).join('-');

  readonly #store: Store;
  readonly #game: RecordedGame;

  /**
   * A game without a `saveName` came from the page's `restore()`. It is saved under the page's options only if it has
   * those options.
   */
  constructor(store: Store, game: RecordedGame, saveName?: string) {
    const { session, settings, page } = store;
    const { options, pageOptions, isReplay } = settings.plan;
    this.#store = store;
    this.#game = game;
    this.games = [game];
    // Where the page gives no seed, games with any seed are ranked together.
    const seed = pageOptions.seed && game.options.seed;
    // Games with any queue of the page's pattern are ranked together too.
    const queue = store.drill?.queueAsWritten(game.options.queue) ?? game.options.queue;
    const signature = signatureOf({ ...game.options, queue, seed });
    const fitsPage = [options, pageOptions].some((own) => signatureOf(own) === signature);
    this.rankingName = signatureOf({ ...game.options, queue, seed: page.values.series ?? seed });
    this.saveName = saveName ?? (fitsPage ? signatureOf(pageOptions) : signature);
    this.isGuest = !saveName && (!fitsPage || isReplay);

    for (const name of GAME_EVENT_NAMES) game.on(name, (detail) => session.events.push(name, detail));
    game.on('piece-lock', () => session.tell('locked'));
  }

  get isFinished(): boolean {
    return this.#game.state.endReason !== null;
  }

  get hasInputs(): boolean {
    return this.#game.hasInputs;
  }

  get idleTime(): number {
    const { idleTime, isTimed, state } = this.#game;
    return isTimed ? Math.min(idleTime, STOPWATCH_STEP - (state.time % STOPWATCH_STEP)) : idleTime;
  }

  advance(ms: number): void {
    this.#game.advance(ms);
  }

  input(_seat: number, gesture: Gesture, action: Action): void {
    this.#game.input(gesture, action);
  }

  stop(): void {
    this.#game.stop();
  }

  save(): string {
    return this.#game.getReplay();
  }

  restore(text: string): Solo {
    return new Solo(this.#store, this.#store.features.code.storage!.restoreGame(text), this.saveName);
  }

  continues(earlier: Solo): boolean {
    return this.#game.continues(earlier.#game);
  }
}

/**
 * What `<tetris-game>` plays. A game is saved under the page's options and not the menu's, since only the page's are
 * known after a reload.
 */
export function soloGames(store: Store): PlayKind {
  return {
    get saveName() {
      return signatureOf(store.settings.plan.pageOptions);
    },
    create() {
      const { options, ruleSet } = store.settings.plan;
      return new Solo(store, new RecordedGame(store.drill?.draw(options) ?? options, ruleSet), this.saveName);
    },
    request(command) {
      if (command !== 'start' || store.session.phase !== 'over') return undefined;
      const { onward, drill } = store;
      drill?.repeatUnlessSolved();
      onward?.go();
      return onward && true;
    },
    adopt(game) {
      const solo = new Solo(store, game);
      const { own } = store.session;
      solo.gameId = isSameGame(solo, own) ? own.gameId! : null;
      return solo;
    },
  };
}
