// The slow search, which plays copies of the real game. It takes what the others cannot: bombs, odd pieces, garbage that
// is still to rise, and the last few points of a score.
import type { RecordedGame } from '../../core/game/recorded-game.js';
import { placementsByStage, type PiecePlacement } from '../../core/position/placements.js';
import type { Work } from '../slices.js';

export function playPlacement(game: RecordedGame, { actions }: PiecePlacement): void {
  for (const action of actions) game.tap(action);
  game.finishClearing();
}

/** All that the rest of the game depends on. */
function keyOf(game: RecordedGame): string {
  const { board, piece, hold, pieces, lines, score, incoming } = game.snapshot();
  const { lastLock, lastClear } = game.state.scorer;
  const streak = lastClear && [lastClear === lastLock, lastClear.combo, lastClear.spin, lastClear.rows.length];
  // Grey tells the rows of garbage.
  const cells = board.join().replace(/[^.,X]/g, 'O');
  // Two odd pieces have one letter.
  const heldCells = game.state.dealer.held?.shapes[0].cells;
  return JSON.stringify([
    cells,
    piece,
    hold,
    heldCells,
    pieces,
    lines,
    score,
    incoming,
    game.state.scorer.dug,
    streak,
    game.state.goalStep,
    game.state.stepLock && [game.state.stepLock.lines, game.state.stepLock.score, game.state.stepLock.dug],
    game.state.time,
  ]);
}

/** Gives `null` when every placement has been tried. */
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
