import { mirrorPieces, mirrorRow, withoutEmptyTop } from '../../diagram/picture/rows.js';
import { EMPTY_PAGE, Refusal, type Draft, type Page } from './draft.js';
import { EMPTY, resized, type Grid } from './grid.js';
import { pieceOf, withPieceLocked } from './page-edits.js';

const SHAPE = /(?<=shape:)[.A-Z/]+/g;
/** The pieces of a quiz, without any words after them. */
const QUIZ = /#Q=\[\w?\]\(\w?\)[IOTSZJL]*/g;

/** Puts `added` in the place of `removed` pages. A draft that loses its last page gets an empty one. */
export function splicePages(draft: Draft, at: number, removed: number, ...added: Page[]): Draft {
  const pages = [...draft.pages.slice(0, at), ...added, ...draft.pages.slice(at + removed)];
  return { ...draft, pages: pages.length ? pages : [EMPTY_PAGE] };
}

function mapShapes(goal: string, change: (rows: Grid) => Grid): string {
  return goal.replace(SHAPE, (rows) => change(rows.split('/')).join('/'));
}

/** Flips every page, and also the pieces and any shape to build, so that a puzzle stays the same puzzle. */
export function mirror(draft: Draft): Draft {
  const pages = draft.pages.map(({ board, marks, piece, comment, garbage }): Page => {
    const cells = piece?.cells.map(([x, y]) => [draft.columns - 1 - x, y] as const) ?? [];
    return {
      board: board.map(mirrorRow),
      marks: marks.map(mirrorRow),
      piece: piece && pieceOf(mirrorPieces(piece.type), cells),
      comment: comment.replace(QUIZ, mirrorPieces),
      garbage: garbage && mirrorRow(garbage),
    };
  });
  const goal = mapShapes(draft.goal, (rows) => rows.map(mirrorRow));
  return { ...draft, pages, goal, hold: mirrorPieces(draft.hold), queue: mirrorPieces(draft.queue) };
}

/** Pieces in play become cells, since only a fumen can hold them. */
export function resize(draft: Draft, columns: number): Draft {
  if (columns === draft.columns) return draft;
  const pages = draft.pages.map((page): Page => {
    const { board, marks, comment } = withPieceLocked(page, draft.columns);
    return { ...EMPTY_PAGE, board: resized(board, columns), marks: resized(marks, columns), comment };
  });
  const goal = mapShapes(draft.goal, (rows) => resized(rows, columns));
  // A shape that has lost all its cells is no goal.
  return { ...draft, columns, pages, classicColors: false, goal: /shape:( |$)/.test(goal) ? '' : goal };
}

/** The goal is to build the page. A puzzle starts from the first page, so that one keeps only its grey cells. */
export function makeShapeGoal(draft: Draft, at: number): Draft {
  const page = withPieceLocked(draft.pages[at], draft.columns);
  const shape = withoutEmptyTop(page.board.filter((row) => row.includes(EMPTY)));
  if (!shape.length) throw new Refusal('noShape');
  const grey = withoutEmptyTop(page.board.map((row) => row.replace(/[^X]/g, EMPTY)));
  return { ...(at ? draft : splicePages(draft, 0, 1, { ...page, board: grey })), goal: `shape:${shape.join('/')}` };
}
