// Chooses a placement for attack, by a beam search through the pieces in view.
import { seededRandom, type Random } from '../../../core/engine/random.js';
import type { TimedGame } from '../../../core/engine/timed-game.js';
import { entryOf, searchPositionOf, type SearchPosition } from '../../../core/position/search-position.js';
import { RouteFinder } from '../../../core/position/routes.js';
import { choose } from '../search.js';
import { Beam } from './beam.js';
import { Futures, isLost, type Standing, type Target } from './futures.js';
import type { Level } from './levels.js';
import { GENTLE } from './weights.js';

/** A smaller well has no room to build an attack in. */
const ATTACKING_SIZE = { columns: 6, rows: 14 };

/**
 * Gives the target for the piece in play, which must be steerable. It reads the game in its first step only, and
 * yields after each small share of its work. The same position always gives the same target.
 */
export function think(state: TimedGame, level: Level): Generator<void, Target> {
  const { pieces } = state.scorer;
  const mistakes = seededRandom(`mistakes ${state.setup.seed} ${pieces}`);
  const error = level.error + (level.tiring ?? 0) * pieces;
  const weights = paysToAttack(state) ? level.weights : GENTLE;
  return search(searchPositionOf(state), standingOf(state), { ...level, weights, error }, mistakes);
}

/** An attack is built around a piece in hold, and takes time that a dig has not got. */
function paysToAttack({ board, rules, setup }: TimedGame): boolean {
  const isRoomy = board.columns >= ATTACKING_SIZE.columns && board.rows >= ATTACKING_SIZE.rows;
  return isRoomy && rules.actions.includes('hold') && !setup.digRows;
}

function standingOf({ garbage, scorer: { lastClear, lastLock } }: TimedGame): Standing {
  return {
    incoming: garbage.incoming,
    clears: lastClear && lastClear === lastLock ? lastClear.combo + 1 : 0,
    hasStreak: !!lastClear && (lastClear.rows.length >= 4 || lastClear.spin !== 'none'),
  };
}

function* search(
  position: SearchPosition,
  standing: Standing,
  level: Level,
  mistakes: Random,
): Generator<void, Target> {
  const { physics, previews, hasHold, held } = position;
  // The look ahead knows neither blasts and odd pieces, nor where a piece that lands at once can slide to.
  if (physics.isInstant || /[BR]/.test(physics.rules.pieceTypes)) {
    const { option, landing } = choose(position);
    return { swaps: option.swaps, placement: landing.placement };
  }

  const futures = new Futures(position, standing, level.weights);
  let beam = new Beam(level.width);
  for (const target of targetsOf(position)) beam.offer(futures.first(target, mistakes(level.error)));
  let best = beam.best();

  // Filling an empty hold uses up a preview.
  const depth = Math.min(level.depth, previews.length + (hasHold && !held ? 0 : 1));
  for (let played = 1; played < depth && !isLost(best[0]); played++) {
    beam = new Beam(level.width);
    for (const from of best) {
      yield;
      if (!isLost(from)) futures.expand(from, (future) => beam.offer(future));
    }
    best = beam.best();
  }
  return best[0].target!;
}

/** The first move is one that a real route reaches. */
function targetsOf({ board, physics, falling, budget, held, previews, canSwap }: SearchPosition): Target[] {
  const reach = (swaps: boolean, finder: RouteFinder): Target[] =>
    finder.stackLandings().map(({ placement }) => ({ swaps, placement }));
  const kept = reach(false, new RouteFinder(board, falling, physics, budget));
  const other = held ?? previews[0];
  const entry = canSwap && other && entryOf(board, other, physics);
  return entry ? [...kept, ...reach(true, new RouteFinder(board, entry, physics))] : kept;
}
