import type { PiecePlacement } from '../../../core/position/placements.js';
import { solveGame } from '../../../ai/solver/solve.js';
import { changeTest } from '../../../store/changes.js';
import type { Store } from '../../../store/store.js';
import { whenLoaded } from '../../../ui/status.js';

// In milliseconds: a pace at which a reader can follow a solution.
const LOOKING_TIME = 800;
const TAP_TIME = 180;
const DROP_STEP_TIME = 40;

/** What the tutor has to say. */
export type Advice =
  | { readonly kind: 'none' | 'thinking' | 'impossible' | 'unknown' }
  | { readonly kind: 'hint' | 'showing'; readonly move: PiecePlacement };

/** Gives hints for the current puzzle, and plays its solution. Either marks the game as assisted. */
export class Tutor {
  advice: Advice = { kind: 'none' };

  readonly #store: Store;
  readonly #onAdvice: () => void;
  /** It aborts when the search or the solution under way no longer fits the game. */
  #job = new AbortController();
  #isTapping = false;

  constructor(store: Store, onAdvice: () => void, signal: AbortSignal) {
    const { session } = store;
    this.#store = store;
    this.#onAdvice = onAdvice;
    const selectTurn = (): unknown[] => [session.game.state, session.game.state.scorer.pieces];
    const isNewTurn = changeTest(selectTurn);
    const selectHold = (): unknown[] => [session.game.state.dealer.canSwap];
    const hasSwapped = changeTest(selectHold);
    const dropOldAdvice = (): void => {
      const { kind } = this.advice;
      const isSwapped = hasSwapped();
      const isInterrupted = kind === 'showing' ? !session.allows('move') : !session.allows('save');
      if ((isNewTurn() && !this.#isTapping) || (isInterrupted && kind !== 'none')) this.#stop();
      // After a hold the best move may be a different one, so the hint is worked out again.
      else if (isSwapped && kind === 'hint') queueMicrotask(() => this.advice.kind === 'hint' && void this.hint());
    };
    store.onPlay(() => [...selectTurn(), ...selectHold()], dropOldAdvice, signal);
    signal.addEventListener('abort', () => this.#stop());
  }

  async hint(): Promise<void> {
    if (!this.#play() && !(await this.#waitForGame())) return;
    const [move] = (await this.#solve()) ?? [];
    if (move) this.#advise({ kind: 'hint', move });
  }

  /** From where the player is, if that can still be solved, and otherwise from the start. */
  async showSolution(): Promise<void> {
    const { session, starter } = this.#store;
    if (!this.#play() && !(await this.#waitForGame())) return;
    let moves = await this.#solve();
    if (/impossible|unknown/.test(this.advice.kind) && session.game.hasInputs) {
      this.#store.drill?.repeatUnlessSolved();
      starter.restart(false);
      moves = await this.#solve();
    }
    if (!moves?.length) return;
    session.own.gameId = null;
    this.#show(moves, 0);
  }

  /** Starts or resumes the game, since help may be asked for on any screen. Returns whether a game has begun. */
  #play(): boolean {
    const { session, starter, drill } = this.#store;
    if (session.phase === 'over') drill?.repeatUnlessSolved();
    starter.start(false);
    session.resume();
    return session.hasBegun;
  }

  /** A drill may still be looking for its queue. */
  async #waitForGame(): Promise<boolean> {
    await whenLoaded(this.#store);
    return this.#store.session.hasBegun && this.#play();
  }

  /** `null` if there is no solution to give, or the game has moved on in the meantime. */
  async #solve(): Promise<PiecePlacement[] | null> {
    const { game } = this.#store.session;
    const from = game.state.falling?.placement;
    this.#stop();
    const { signal } = this.#job;
    game.assisted = true;
    this.#advise({ kind: 'thinking' });
    const solution = await solveGame(game, undefined, signal);
    if (signal.aborted) return null;
    // The taps are for the piece as it stood.
    if (from && game.state.falling?.placement !== from) return this.#solve();
    if (solution.status === 'solved') return solution.moves;
    this.#advise({ kind: solution.status });
    return null;
  }

  /** Waits, makes the tap at `index` of the first move, and goes on. It runs on the game's clock. */
  #show(moves: readonly PiecePlacement[], index: number): void {
    const { session, page } = this.#store;
    const [move, ...later] = moves;
    const action = move.actions[index];
    const { state, logSize } = session.game;
    if (index === 0) this.#advise({ kind: 'showing', move });

    const tap = (): void => {
      session.sync();
      // The player has taken over.
      if (session.game.logSize !== logSize || !session.allows('move')) return this.#stop();
      // Rows are still clearing.
      if (!state.falling) return this.#show(moves, index);
      const { signal } = this.#job;
      this.#isTapping = true;
      session.input('tap', action);
      this.#isTapping = false;
      if (signal.aborted) return;
      if (index + 1 < move.actions.length) this.#show(moves, index + 1);
      else if (later.length) this.#show(later, 0);
      else this.#stop();
    };
    const delay = index === 0 ? LOOKING_TIME : action === 'soft-drop' ? DROP_STEP_TIME : TAP_TIME;
    this.#job.signal.onabort = page.values.clock.schedule(tap, delay);
  }

  #stop(): void {
    this.#job.abort();
    this.#job = new AbortController();
    if (this.advice.kind !== 'none') this.#advise({ kind: 'none' });
  }

  #advise(advice: Advice): void {
    this.advice = advice;
    this.#store.change(() => (this.#store.marked = 'move' in advice ? advice.move : null));
    this.#onAdvice();
  }
}
