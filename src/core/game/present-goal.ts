import { goalSteps, shapeRows, type Goal } from '../modes/goal.js';
import type { RecordedGame } from './recorded-game.js';
import { goalOf } from './setup.js';

/** The goals of which any one ends the step that the player is at. A game that is won stays at its last step. */
export function presentGoals({ options, state }: RecordedGame): Goal[] {
  const steps = goalSteps(goalOf(options));
  return steps[state.goalStep] ?? steps.at(-1) ?? [];
}

/** The rows of the shape to build now, from the bottom up. Of several, it is the first that the stack lies within. */
export function presentShape(game: RecordedGame): string[] {
  const shapes = presentGoals(game)
    .map(shapeRows)
    .filter((rows) => rows.length);
  const holdsStack = (rows: string[]): boolean =>
    rows.every((row, y) => [...row].every((kind, x) => kind !== '.' || !game.state.board.isFilled(x, y)));
  return shapes.find(holdsStack) ?? shapes[0] ?? [];
}
