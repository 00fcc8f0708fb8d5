// Each goal as something to search for. `isPossible` may only rule out what truly cannot be done, or the solver would
// call a puzzle impossible that is not. `cost` is only a guess at which positions to try first.
import { stackCost } from '../bot/evaluation.js';
import { SURVIVING } from '../bot/styles.js';
import { range } from '../../core/engine/range.js';
import { shapeMasks, splitGoal, type Goal } from '../../core/modes/goal.js';
import { countBits, type Rows } from '../../core/position/masks.js';
import { cellsIn, cellsToFill, hasWholeGaps, PIECE_CELLS, rowsInTheWay } from './rows.js';
import { cellsToSlot, hasCorners } from './t-slots.js';
import { plainClear, type Child, type MoveFilter, type Node, type Totals, type Tree } from './tree.js';

/** Solutions of up to this many pieces are looked for first, as a hint should not be long-winded. */
export const SHORT = 3;
/** What a cell that is still to fill costs, on the scale of `stackCost`. */
const CELL_COST = 20;
/** The share of a four-row clear's points that cells are worth while they are still on the stack. */
const STOCK_WORTH = 0.7;
/** What it costs to have no T left for a spin, in cells. */
const NO_T = 30;

export interface Aim extends MoveFilter {
  /** The most pieces that it may take. */
  readonly pieces: number;
  readonly endsInSpin?: boolean;
  /** Whether the beam search tries this aim too. */
  readonly isMain: boolean;
  isReached(child: Child): boolean;
  isPossible(node: Node, pieces: number): boolean;
  /** Lower is nearer. An odd `round` weighs things in another way, which suits other puzzles. */
  cost(child: Child, round: number): number;
}

type Target = Omit<Aim, 'pieces' | 'isMain'>;

const untidiness = ({ stack }: Node, { board }: Tree): number => stackCost(stack, SURVIVING, board);

/** Where no row has two empty cells side by side, no piece can cross. So each side needs a whole number of pieces. */
function splitsEvenly(stack: Rows, height: number, fullRow: number): boolean {
  if (stack.length < height) return true;
  let walls = fullRow >> 1;
  for (const row of stack) walls &= row | (row >> 1);
  for (; walls; walls &= walls - 1) {
    const leftSide = ((walls & -walls) << 1) - 1;
    let empty = 0;
    for (const row of stack) empty += countBits(~row & leftSide);
    if (empty % PIECE_CELLS) return false;
  }
  return true;
}

/**
 * The aims of leaving exactly `target`, which is empty for a perfect clear. There is one for each number of cleared
 * lines.
 */
function shapeAims(target: Rows, start: Node, most: number, tree: Tree): Aim[] {
  const { columns, fullRow } = tree.board;
  // Tetrominoes leave no empty row under a filled one, so every row is either cleared or part of the shape.
  const isSolid = !start.stack.includes(0);
  const spare = cellsIn(start.stack) - cellsIn(target);
  const fewest = rowsInTheWay(start.stack, target);
  const totalOf = (pieces: number): number => (spare + PIECE_CELLS * pieces) / columns;
  const counts = range(most + 1).filter((n) => n && Number.isInteger(totalOf(n)) && totalOf(n) >= fewest);
  return counts.map((pieces, index): Aim => {
    const toGo = ({ lines }: Node): number => totalOf(pieces) + start.lines - lines;
    return {
      pieces,
      // With no rows to clear there are so few ways that it is quicker to try them all.
      isMain: index < 2 && totalOf(pieces) > 0,
      ceiling: (node) => (isSolid ? target.length + toGo(node) : Infinity),
      places: (_, node) => (toGo(node) ? undefined : target),
      isReached: ({ stack }) => stack.length === target.length && stack.every((row, y) => row === target[y]),
      isPossible(node, left) {
        const lines = toGo(node);
        if (rowsInTheWay(node.stack, target) > lines) return false;
        if (isSolid && target.length === 0) return splitsEvenly(node.stack, lines, fullRow);
        return lines ? cellsToFill(node.stack, lines, columns) <= PIECE_CELLS * left : hasWholeGaps(node.stack, target);
      },
      cost: (child) => untidiness(child, tree) + SURVIVING.landingRow * child.spot.bottom,
    };
  });
}

function spinTarget(count: number, tree: Tree): Target {
  const { columns } = tree.board;
  const canFill = ({ stack }: Node, left: number): boolean => cellsToFill(stack, count, columns) <= PIECE_CELLS * left;
  return {
    endsInSpin: true,
    wantsSpin: (node) => canFill(node, 1),
    isReached: ({ spot, cleared }) => spot.isFullSpin && cleared === count,
    isPossible: (node, left) =>
      tree.countTs(node, left) > 0 && (left > 1 || hasCorners(node.stack, columns)) && canFill(node, left),
    // Some pieces cannot make a slot on the floor, so every other round looks higher.
    cost: (child, round) =>
      CELL_COST * cellsToSlot(child.stack, count, columns, round % 2) + untidiness(child, tree) / 20,
  };
}

function linesTarget(total: number, tree: Tree): Target {
  const lacking = ({ stack, lines }: Node): number => cellsToFill(stack, total - lines, tree.board.columns);
  return {
    isReached: ({ lines }) => lines >= total,
    isPossible: (node, left) => lacking(node) <= PIECE_CELLS * left,
    cost: (child, round) => CELL_COST * lacking(child) + untidiness(child, tree) / (round % 2 ? 4 : 1),
  };
}

function garbageTarget(total: number, tree: Tree): Target {
  const { columns, fullRow } = tree.board;
  return {
    isReached: ({ dug }) => dug >= total,
    isPossible({ stack, garbage, dug }, left) {
      const rows = garbage.map((y) => stack[y]);
      return dug + rows.length >= total && cellsToFill(rows, total - dug, columns) <= PIECE_CELLS * left;
    },
    cost(child, round) {
      // The upper rows of garbage have to be filled, and so has every row that covers a gap in one that has to be.
      const wanted = child.garbage.slice(child.dug - total);
      let gaps = 0;
      let cells = 0;
      child.stack.forEach((row, y) => {
        if (!(row & gaps) && !wanted.includes(y)) return;
        cells += columns - countBits(row);
        gaps |= wanted.includes(y) ? fullRow & ~row : 0;
      });
      return CELL_COST * (cells + columns * wanted.length) + untidiness(child, tree) / (round % 2 ? 4 : 1);
    },
  };
}

function scoreTarget(total: number, tree: Tree): Target {
  const { rules, board } = tree;
  const clears = range(PIECE_CELLS + 1).map(plainClear);
  const pointsFor = (lines: number, level: number): number => rules.points(clears[lines], level, level);
  const { bonuses } = rules.presentation;
  return {
    wantsSpin: () => bonuses,
    isReached: ({ score }) => score >= total,
    isPossible({ stack, lines, score }, left) {
      if (bonuses || rules.dropPoints.soft) return true;
      let most = Math.floor((cellsIn(stack) + PIECE_CELLS * left) / board.columns);
      while (cellsToFill(stack, most, board.columns) > PIECE_CELLS * left) most--;
      const level = tree.levelAt(lines + most, total);
      let perRow = 0;
      for (let rows = Math.min(most, PIECE_CELLS); rows; rows--)
        perRow = Math.max(perRow, pointsFor(rows, level) / rows);
      return score + Math.ceil(most * perRow) >= total;
    },
    cost(child, round) {
      const perCell = pointsFor(PIECE_CELLS, tree.levelAt(child.lines, child.score)) / PIECE_CELLS / board.columns || 1;
      const cost = CELL_COST * ((total - child.score) / perCell - STOCK_WORTH * cellsIn(child.stack));
      if (!bonuses || round % 2 === 0) return cost + untidiness(child, tree);
      const slot = tree.countTs(child) ? cellsToSlot(child.stack, 2, board.columns, (round >> 1) % 2) : NO_T;
      return cost + CELL_COST * slot + untidiness(child, tree) / 8;
    },
  };
}

const TARGETS = { lines: linesTarget, garbage: garbageTarget, score: scoreTarget };

/**
 * Splits a simple goal into aims. It can be reached from `start`, with at most `most` pieces, if any of them can. Lines,
 * points and garbage count from `before`. With `isDirect`, a shape is only built with as few cleared rows as it allows.
 */
export function aimsFor(goal: Goal, start: Node, before: Totals, most: number, tree: Tree, isDirect: boolean): Aim[] {
  const [kind, count] = splitGoal(goal);
  if (kind === 'perfect-clear') return shapeAims([], start, most, tree);
  if (kind === 'shape') {
    const aims = shapeAims(shapeMasks(goal), start, most, tree).slice(0, isDirect ? 1 : undefined);
    // Any colours reach the goal, but a hint should teach the shape as its author drew it.
    const masks = new Map([...'IOTSZJL'].map((type) => [type, shapeMasks(goal, `${type}X`)]));
    const inColour = aims.slice(0, /[IOTSZJL]/.test(goal) ? 1 : 0);
    return [...inColour.map((aim): Aim => ({ ...aim, places: ({ type }) => masks.get(type)! })), ...aims];
  }
  const target =
    kind === 't-spin'
      ? spinTarget(count, tree)
      : TARGETS[kind](count + before[kind === 'garbage' ? 'dug' : kind], tree);
  return range(most + 1)
    .filter((pieces) => pieces && (pieces <= SHORT || pieces === most))
    .map((pieces) => ({ ...target, pieces, isMain: pieces === most }));
}
