import type { CellKind } from '../../../core/engine/board.js';
import type { Mark } from '../../../core/position/position.js';
import { goalSteps, shapeRows, type Goal } from '../../../core/modes/goal.js';
import type { RecordedGame } from '../../../core/game/recorded-game.js';
import { goalOf } from '../../../core/game/setup.js';

/** The goals of the player's current step, any one of which completes it. A game that is won stays at its last step. */
export function presentGoals({ options, state }: RecordedGame): Goal[] {
  const steps = goalSteps(goalOf(options));
  return steps[state.goalStep] ?? steps.at(-1) ?? [];
}

/** The rows of the shape to build now, from the bottom up. Of several, it is the first that the stack lies within. */
function presentShape(game: RecordedGame): string[] {
  const shapes = presentGoals(game)
    .map(shapeRows)
    .filter((rows) => rows.length);
  const holdsStack = (rows: string[]): boolean =>
    rows.every((row, y) => [...row].every((kind, x) => kind !== '.' || !game.state.board.isFilled(x, y)));
  return shapes.find(holdsStack) ?? shapes[0] ?? [];
}

export function shapeMarks(game: RecordedGame): Mark[] {
  return presentShape(game).flatMap((row, y) =>
    [...row].flatMap((kind, x): Mark[] => (kind === '.' ? [] : [{ cell: [x, y], kind: kind as CellKind }])),
  );
}
