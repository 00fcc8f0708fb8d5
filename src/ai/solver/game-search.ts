// The slow search, which plays copies of the real game. It handles what the others cannot: bombs, odd pieces, garbage that
// is still to rise, and the last few points of a score.
import type { RecordedGame } from '../../core/game/recorded-game.js';
import { placementsByStage, type PiecePlacement } from '../../core/position/placements.js';
import type { Work } from '../slices.js';

export function playPlacement(game: RecordedGame, { actions }: PiecePlacement): void {
  for (const action of actions) game.tap(action);
  game.finishClearing();
}

/** Two games with the same key have the same future, so only one of them is searched. */
function keyOf(game: RecordedGame): string {
  const { scorer, dealer, goalStep, stepLock } = game.state;
  const snapshot = game.snapshot();
  // Colours make no difference, except that grey marks the rows of garbage.
  snapshot.board = snapshot.board.map((row) => row.replace(/[^.X]/g, 'O'));
  // Two odd pieces share a letter, so the held one is told by its cells.
  const heldCells = dealer.held?.shapes[0].cells;
  const stepTotals = stepLock && [stepLock.lines, stepLock.score, stepLock.dug];
  const { dug, streak, afterDifficultClear } = scorer;
  return JSON.stringify([snapshot, heldCells, dug, streak, afterDifficultClear, goalStep, stepTotals]);
}

/** Returns `null` when every placement has been tried. */
export function* searchGame(game: RecordedGame, seen: Set<string> = new Set()): Work<PiecePlacement[] | null> {
  const children: { move: PiecePlacement; next: RecordedGame }[] = [];
  const moves: PiecePlacement[] = [];
  for (const swaps of [false, true]) {
    let found: PiecePlacement[] = [];
    // In a large well, all of the stages together would take longer than a frame.
    for (found of placementsByStage(game.state, swaps)) yield;
    moves.push(...found);
  }
  for (const move of moves) {
    yield;
    const next = game.clone();
    playPlacement(next, move);
    if (next.state.endReason === 'goal') return [move];
    const key = keyOf(next);
    if (!next.state.endReason && !seen.has(key)) children.push({ move, next });
    seen.add(key);
  }
  const gain = ({ state }: RecordedGame): number =>
    state.scorer.score + 100 * state.scorer.lines - 20 * state.board.height;
  for (const { move, next } of children.sort((a, b) => gain(b.next) - gain(a.next))) {
    const rest = yield* searchGame(next, seen);
    if (rest) return [move, ...rest];
  }
  return null;
}
