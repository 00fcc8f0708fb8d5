import type { Correction } from '../../ai/analysis/analyse-replay.js';
import { cellsOf, dropped } from '../../core/engine/movement.js';
import type { SeededReplay } from '../../core/game/restore.js';
import { listCells } from '../../i18n/descriptions.js';
import { ACTION_NAMES, labelled, pieceName } from '../../i18n/phrases.js';
import { hasTwoSeats } from '../../store/session/play.js';
import type { Playback } from '../../store/session/playback.js';
import type { Store } from '../../store/store.js';
import { SlicedAnalysis } from './sliced-analysis.js';

/** Each press is drawn this many rows below the one before, so that they read from the top down. */
const ROWS_APART = 4;

const reviews = new WeakMap<Playback, FaultReview>();

/** The review of the replay on the screen. A round of a match has none. */
export function reviewOf(store: Store): FaultReview | undefined {
  const { playback } = store.session;
  if (!playback || hasTwoSeats(playback)) return;
  if (!reviews.has(playback)) reviews.set(playback, new FaultReview(store, playback));
  return reviews.get(playback);
}

/** Steps through the finesse faults of one replay, and shows the shorter way for each. */
export class FaultReview extends SlicedAnalysis {
  /** The fault at which the replay is paused. */
  shown?: Correction;

  readonly #store: Store;
  readonly #playback: Playback;
  #showing?: AbortController;

  constructor(store: Store, playback: Playback) {
    super(playback.replay as SeededReplay);
    this.#store = store;
    this.#playback = playback;
  }

  /** The bar's text. It is the count of faults or, while one is shown, its presses and then the shorter way. */
  get words(): string[] {
    const { texts } = this.#store;
    const { shown, game } = this;
    // A count so far, such as "4…", would look as if it had been cut off.
    const count = this.isDone ? texts.number(game.corrections.length) : '…';
    if (!shown) return [labelled(texts, 'finesseFaults', count)];
    const presses = shown.way.flatMap(({ action, isHeld, isOnStack }) => {
      const move = texts.get(ACTION_NAMES[action]);
      return [...(isOnStack ? [texts.get('softDrop')] : []), isHeld ? texts.get('heldMove', { move }) : move];
    });
    // Every way ends with a drop, so that is named only where it is all that was needed.
    const way =
      presses.join(' · ') || texts.get(game.state.rules.actions.includes('hard-drop') ? 'hardDrop' : 'softDrop');
    const number = texts.number(game.corrections.indexOf(shown) + 1);
    const { used, needed } = shown;
    return [`${number}/${count} ${texts.get('faultPresses', { used, needed })}`, way];
  }

  /** Goes to the next fault or the one before. It wraps around at either end. */
  step(direction: 1 | -1): void {
    const { session } = this.#store;
    const { corrections } = this.game;
    const { pieces } = this.#playback.game.state.scorer;
    const present = this.shown?.piece ?? pieces + 0.5;
    // The answer may have to wait until the analysis has come that far.
    void this.run(() => {
      if (session.playback !== this.#playback) return false;
      const fault =
        direction > 0
          ? corrections.find(({ piece }) => piece > present)
          : corrections.filter(({ piece }) => piece < present).at(-1);
      const isKnown = this.isDone || (!!fault && this.game.analysis.pieces >= pieces);
      if (isKnown) this.#show(fault ?? corrections.at(direction > 0 ? 0 : -1));
      return !isKnown;
    });
  }

  #show(fault?: Correction): void {
    const store = this.#store;
    const { session, texts } = store;
    session.act(() => {
      if (!fault) return session.events.push('say', this.words);
      const { start, way, end } = fault;
      this.#showing?.abort();
      session.pause('player');
      session.seek(start.time, start.size);
      const { board } = session.game.state;
      const stages = way.map(({ placement }, index) => dropped(board, placement, (index + 1) * ROWS_APART));
      this.shown = fault;
      store.marked = { type: end.piece.type, cells: [...stages, end].flatMap((stage) => cellsOf(stage)) };
      const landing = texts.get('describeLanding', { cells: listCells(texts, cellsOf(end)) });
      session.events.push('say', [pieceName(texts, end.piece.type), ...this.words, landing]);
      this.#hideOnceMoved();
    });
  }

  #hideOnceMoved(): void {
    const store = this.#store;
    const { session } = store;
    const select = (): unknown[] => [session.phase, session.game, session.playback?.position, session.game.logSize];
    const shownAt = select();
    const hide = (): void => {
      if (select().every((value, index) => value === shownAt[index])) return;
      this.#showing!.abort();
      this.shown = undefined;
      store.change(() => (store.marked = null));
    };
    this.#showing = new AbortController();
    store.onPlay(select, hide, this.#showing.signal);
  }
}
