// Chooses a placement for attack, by a beam search through the pieces in view.
import { seededRandom, type Random } from '../../../core/engine/random.js';
import type { TimedGame } from '../../../core/engine/timed-game.js';
import { searchPositionOf, type SearchPosition } from '../../../core/position/search-position.js';
import { choicesOf, choose } from '../search.js';
import { Beam } from './beam.js';
import { Futures, isLost, type Standing, type Target } from './futures.js';
import type { Level } from './levels.js';
import { GENTLE } from './weights.js';

/** A smaller well has no room to build an attack in. */
const ATTACKING_SIZE = { columns: 6, rows: 14 };

/**
 * Returns the target for the piece in play, which must be steerable. It reads the game in its first step only, and
 * yields after each small share of its work. The same position always gives the same target.
 */
export function think(state: TimedGame, level: Level): Generator<void, Target> {
  const { pieces, streak, afterDifficultClear } = state.scorer;
  const mistakes = seededRandom(`mistakes ${state.setup.seed} ${pieces}`);
  const error = level.error + (level.tiring ?? 0) * pieces;
  const weights = paysToAttack(state) ? level.weights : GENTLE;
  const standing = { incoming: state.garbage.incoming, clears: streak, hasStreak: afterDifficultClear };
  return search(searchPositionOf(state), standing, { ...level, weights, error }, mistakes);
}

/** An attack is built around a piece in hold, and takes time that a dig has not got. */
function paysToAttack({ board, rules, setup }: TimedGame): boolean {
  const isRoomy = board.columns >= ATTACKING_SIZE.columns && board.rows >= ATTACKING_SIZE.rows;
  return isRoomy && rules.actions.includes('hold') && !setup.digRows;
}

function* search(
  position: SearchPosition,
  standing: Standing,
  level: Level,
  mistakes: Random,
): Generator<void, Target> {
  const { physics, previews, hasHold, held } = position;
  // The look ahead knows neither blasts and odd pieces, nor where a piece that lands at once can slide to.
  if (physics.isInstant || /[BR]/.test(physics.rules.pieceTypes)) return choose(position);

  const futures = new Futures(position, standing, level.weights);
  let beam = new Beam(level.width);
  // The first move must have a real route. The later ones come from the quicker `Flood`.
  for (const target of choicesOf(position, true)) beam.offer(futures.first(target, mistakes(level.error)));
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
