import type { Action } from '../../../core/engine/actions.js';
import { cellsOf, type Placement } from '../../../core/engine/movement.js';
import type { TimedGame } from '../../../core/engine/timed-game.js';
import type { RecordedGame } from '../../../core/game/recorded-game.js';
import { searchPositionOf } from '../../../core/position/search-position.js';
import { lockingTaps, RouteFinder, tapsOf } from '../../../core/position/routes.js';
import type { Level } from './levels.js';
import { think } from './think.js';

/**
 * Plays the piece in play, which must be steerable, with real taps. It yields the milliseconds that the level's pace
 * waits, and 0 between slices of thought. The caller may let that time pass or not: the piece is steered from wherever
 * it has fallen to. It ends after the tap that should lock the piece, or when something else has ended the turn.
 */
export function* playTurn(game: RecordedGame, level: Level): Generator<number, void> {
  const { state } = game;
  const { pieces } = state.scorer;
  const isOver = (): boolean => game.state !== state || !state.falling || state.scorer.pieces !== pieces;

  yield level.pieceMs;
  while (!isOver()) {
    const thought = think(state, level);
    let step = thought.next();
    for (; !step.done; step = thought.next()) yield 0;
    const { swaps, placement } = step.value;
    if (swaps) yield level.tapMs;
    if (swaps && !isOver()) game.tap('hold');
    if (isOver()) return;

    // With no route left, the piece has fallen past its way in, and the bot thinks again.
    for (let taps = routeTo(state, placement); taps;) {
      const before = state.falling!.placement;
      yield level.tapMs;
      if (isOver()) return;
      if (state.falling!.placement !== before) taps = routeTo(state, placement);
      if (taps) game.tap(taps.shift()!);
      if (isOver() || taps?.length === 0) return;
    }
  }
}

/** The taps that lock the piece in play at `target`, or `null`. */
function routeTo(state: TimedGame, target: Placement): Action[] | null {
  const { board, falling, physics, budget } = searchPositionOf(state);
  const finder = new RouteFinder(board, falling, physics, budget);
  const wanted = keyOf(target);
  for (const stage of ['directLandings', 'stackLandings'] as const) {
    const landing = finder[stage]().find(({ placement }) => keyOf(placement) === wanted);
    if (landing) return [...tapsOf(landing.route), ...lockingTaps(physics.rules)];
  }
  return null;
}

function keyOf(placement: Placement): string {
  return `${placement.spin} ${cellsOf(placement).sort().join(' ')}`;
}
