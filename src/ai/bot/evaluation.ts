// How bad a move and a stack are. Lower is better.
import type { Board } from '../../core/engine/board.js';
import { bottomOf, topOf, type Placement } from '../../core/engine/movement.js';
import { lookUp } from '../../core/engine/tables.js';
import { countBits, type Rows } from '../../core/position/masks.js';

/** A way to play: the cost of one of each thing that the bot counts. */
export interface Style {
  /** The right column is kept empty for four-row clears. The surface treats it as wall. */
  readonly hasShaft: boolean;
  /** A filled cell in the shaft. */
  readonly shaftCell: number;
  /** An empty cell with a filled one somewhere above it. */
  readonly hole: number;
  /** A row that its holes keep from clearing. */
  readonly holedRow: number;
  /** A filled cell that must leave before the highest hole in its column is open. */
  readonly lid: number;
  /** A row of height between neighbouring columns. */
  readonly step: number;
  /** Each row by which a step is higher than two. Few pieces fit against such a step. */
  readonly cliff: number;
  /** A row of a step that rises towards a wall. Under instant gravity a piece has to climb it. */
  readonly climb: number;
  /** An open cell between two filled ones. */
  readonly gap: number;
  /** Each row by which a gap is deeper than one. */
  readonly deepGap: number;
  /** A filled or covered cell, for each row that it lies above half way. */
  readonly danger: number;
  /** A row between the floor and the middle of the piece that locks. */
  readonly landingRow: number;
  /** A clear, by its rows from 0 to 4. A blast of more counts as 4. */
  readonly clear: readonly number[];
}

const LEFT_WALL = 1;

export function moveCost(placement: Placement, clearedRows: number, style: Style): number {
  const middle = (bottomOf(placement) + topOf(placement)) / 2;
  return style.landingRow * middle + lookUp(style.clear, clearedRows);
}

export function stackCost(stack: Rows, style: Style, well: Board): number {
  return surfaceCost(stack, style, well) + holeCost(stack, style);
}

/** Goes down the rows with every column at once. `solid` is the stack as a falling piece meets it, holes filled in. */
function surfaceCost(stack: Rows, style: Style, { columns, rows, fullRow }: Board): number {
  const rightWall = 1 << (columns - 1);
  const shaft = style.hasShaft ? rightWall : 0;
  // In a mask of edges, bit `x` is the edge between the columns `x` and `x + 1`.
  const edges = fullRow >> 1;
  const leftHalf = (1 << ((columns - 1) >> 1)) - 1;
  const rightHalf = leftHalf << (columns >> 1);
  let cost = 0;
  let solid = 0;
  let stepsAbove = 0;
  let stepsTwoAbove = 0;
  let gapsAbove = 0;
  for (let y = stack.length - 1; y >= 0; y--) {
    solid |= stack[y];
    const walled = solid | shaft;
    const steps = (walled ^ (walled >> 1)) & edges & ~(shaft >> 1);
    const climbs = steps & ((solid & leftHalf) | (~solid & rightHalf));
    const gaps = ~walled & ((walled << 1) | LEFT_WALL) & ((walled >> 1) | rightWall) & fullRow;
    cost +=
      style.shaftCell * countBits(stack[y] & shaft) +
      style.step * countBits(steps) +
      style.cliff * countBits(steps & stepsTwoAbove) +
      style.climb * countBits(climbs) +
      style.gap * countBits(gaps) +
      style.deepGap * countBits(gaps & gapsAbove) +
      style.danger * countBits(solid) * Math.max(0, y - rows / 2);
    stepsTwoAbove = stepsAbove;
    stepsAbove = steps;
    gapsAbove = gaps;
  }
  return cost;
}

function holeCost(stack: Rows, style: Style): number {
  let cost = 0;
  let covered = 0;
  let holedColumns = 0;
  for (let y = stack.length - 1; y >= 0; y--) {
    const holes = covered & ~stack[y];
    covered |= stack[y];
    if (!holes) continue;
    cost += style.holedRow + style.hole * countBits(holes);
    const highestHoles = holes & ~holedColumns;
    for (let above = y + 1; above < stack.length; above++) cost += style.lid * countBits(stack[above] & highestHoles);
    holedColumns |= holes;
  }
  return cost;
}
