// The well in words, for playing by ear. People count columns from 1 at the left and rows from 1 at the bottom.
import type { Board } from '../core/engine/board.js';
import { cellsOf, dropped, shapeOf } from '../core/engine/movement.js';
import type { Cell, Piece } from '../core/engine/piece.js';
import { range } from '../core/engine/range.js';
import type { TimedGame } from '../core/engine/timed-game.js';
import { labelled, pieceName } from './phrases.js';
import type { Texts } from './texts.js';

export function listCells(texts: Texts, cells: readonly Cell[]): string {
  const columnsByRow: number[][] = [];
  for (const [x, y] of cells) (columnsByRow[y] ??= []).push(x + 1);
  return columnsByRow
    .flatMap((columns, y) =>
      texts.get('describeCells', { row: y + 1, columns: columns.sort((a, b) => a - b).join(', ') }),
    )
    .join('; ');
}

function columnHeight(board: Board, x: number): number {
  let height = board.height;
  while (!board.isFilled(x, height - 1)) height--;
  return height;
}

export function describePiece(texts: Texts, { falling, board }: TimedGame): string {
  if (!falling) return '';
  const { placement } = falling;
  const { left, right } = shapeOf(placement);
  const piece = pieceName(texts, placement.piece.type);
  const position = texts.get('describePiece', { piece, from: placement.x + left + 1, to: placement.x + right + 1 });
  return `${position} ${texts.get('describeLanding', { cells: listCells(texts, cellsOf(dropped(board, placement))) })}`;
}

export function describeStack(texts: Texts, { board }: TimedGame): string {
  if (board.height === 0) return texts.get('describeEmptyWell');
  const columns = range(board.columns);
  const gaps: Cell[] = [];
  for (let y = 0; y < board.height; y++) for (const x of columns) if (!board.isFilled(x, y)) gaps.push([x, y]);
  const heights = columns.map((x) => columnHeight(board, x)).join(', ');
  return `${texts.get('describeHeights', { heights })} ${texts.get('describeGaps', { cells: listCells(texts, gaps) })}`;
}

export function describeIncoming(texts: Texts, { garbage }: TimedGame): string {
  return garbage.incoming ? labelled(texts, 'incoming', texts.number(garbage.incoming)) : '';
}

export function describePieces(texts: Texts, pieces: readonly Piece[]): string {
  return pieces.map(({ type }) => pieceName(texts, type)).join(', ') || texts.get('empty');
}
