import type { Action } from '../engine/actions.js';
import { cellsOf, dropped, fits, topOf, type Placement, type Spin } from '../engine/movement.js';
import type { PieceType } from '../engine/piece.js';
import type { TimedGame } from '../engine/timed-game.js';
import { requireRecorded } from '../game/require-recorded.js';
import type { Game } from '../game/game.js';
import { searchPositionOf } from './search-position.js';
import { lockingTaps, RouteFinder, tapsOf } from './routes.js';

/** A place where a piece can lock, and the way there. */
export interface PiecePlacement {
  type: PieceType;
  cells: [x: number, y: number][];
  spin: Spin;
  /** Tapping these, with no time passing and no button held, locks it there. */
  actions: Action[];
}

/**
 * The placements of the piece in play, or with `swaps` of the one that hold would give. It yields three lists, each of
 * which adds those with harder routes, so that whoever wants just one can stop early.
 */
export function* placementsByStage(state: TimedGame, swaps: boolean): Generator<PiecePlacement[], void> {
  if (!state.falling) return;
  const { board, physics, falling, held, canSwap, budget, ...position } = searchPositionOf(state);
  const { rules } = physics;
  const entry = swaps ? canSwap && rules.spawn(held ?? state.dealer.upcoming[0], board) : falling;
  if (!entry || !fits(board, entry)) return;

  const lead: Action[] = swaps ? ['hold'] : [];
  const describe = (placement: Placement, taps: Action[]): PiecePlacement => {
    return { type: placement.piece.type, cells: cellsOf(placement), spin: placement.spin, actions: [...lead, ...taps] };
  };
  let start = physics.isInstant ? dropped(board, entry) : entry;
  // Under some rules only soft drop reaches a piece that is not yet in view.
  const isSteerable = swaps ? rules.steersAboveWell : position.isSteerable;
  for (; !isSteerable && topOf(start) >= board.rows; lead.push('soft-drop')) {
    if (!fits(board, start, 0, -1)) return yield [describe(start, ['soft-drop'])];
    start = dropped(board, start, physics.hasInstantSoftDrop ? Infinity : 1);
  }

  const finder = new RouteFinder(board, start, physics, swaps ? undefined : budget);
  for (const stage of ['directLandings', 'stackLandings', 'allLandings'] as const) {
    yield finder[stage]().map(({ placement, route }) => describe(placement, [...tapsOf(route), ...lockingTaps(rules)]));
  }
}

/**
 * Every placement that the piece in play can reach, and then those of the piece that hold would give. There are none
 * while rows clear, or after the end.
 */
export function findPlacements(game: Game): PiecePlacement[] {
  const { state } = requireRecorded(game);
  return [false, true].flatMap((swaps) => [...placementsByStage(state, swaps)].at(-1) ?? []);
}
