// How bad a move and a stack are. Lower is better.
import { FULL_ROW, HEIGHT, WIDTH } from '../engine/board.js';
import { bottomOf, topOf, type Placement } from '../engine/movement.js';

/** A way to play: the cost of one of each thing that the bot counts. */
export interface Style {
  /** A mask of the columns that are kept empty for four-row clears. The surface treats them as wall. */
  readonly shaft: number;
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
  /** A row of a step past its second: few pieces lie against those. */
  readonly cliff: number;
  /** A row of a step that rises towards a wall. Under instant gravity a piece has to climb it. */
  readonly climb: number;
  /** An open cell between two filled ones. */
  readonly gap: number;
  /** A row of a gap past its first. */
  readonly deepGap: number;
  /** A filled or covered cell, for each row that it lies above half way. */
  readonly danger: number;
  /** A row between the floor and the middle of the piece that locks. */
  readonly landingRow: number;
  /** A clear, by its rows from 0 to 4. A blast of more counts as 4. */
  readonly clear: readonly number[];
}

const LEFT_WALL = 1;
const RIGHT_WALL = 1 << (WIDTH - 1);
/** In a mask of edges, bit `x` is the edge between the columns `x` and `x + 1`. */
const EDGES = FULL_ROW >> 1;
const LEFT_HALF = (1 << (WIDTH / 2 - 1)) - 1;
const RIGHT_HALF = LEFT_HALF << (WIDTH / 2);

const BIT_COUNTS = new Uint8Array(FULL_ROW + 1);
for (let mask = 1; mask <= FULL_ROW; mask++) BIT_COUNTS[mask] = BIT_COUNTS[mask >> 1] + (mask & 1);

export function moveCost(placement: Placement, clearedRows: number, style: Style): number {
  const middle = (bottomOf(placement) + topOf(placement)) / 2;
  return style.landingRow * middle + style.clear[Math.min(clearedRows, style.clear.length - 1)];
}

/** `stack` has a mask for each row, from the bottom up. */
export function stackCost(stack: readonly number[], style: Style): number {
  return surfaceCost(stack, style) + holeCost(stack, style);
}

/** Goes down the rows with every column at once. `solid` is the stack as a falling piece meets it, holes filled in. */
function surfaceCost(stack: readonly number[], style: Style): number {
  let cost = 0;
  let solid = 0;
  let stepsAbove = 0;
  let stepsTwoAbove = 0;
  let gapsAbove = 0;
  for (let y = stack.length - 1; y >= 0; y--) {
    solid |= stack[y];
    const walled = solid | style.shaft;
    const steps = (walled ^ (walled >> 1)) & EDGES & ~(style.shaft >> 1);
    const climbs = steps & ((solid & LEFT_HALF) | (~solid & RIGHT_HALF));
    const gaps = ~walled & ((walled << 1) | LEFT_WALL) & ((walled >> 1) | RIGHT_WALL) & FULL_ROW;
    cost +=
      style.shaftCell * BIT_COUNTS[stack[y] & style.shaft] +
      style.step * BIT_COUNTS[steps] +
      style.cliff * BIT_COUNTS[steps & stepsTwoAbove] +
      style.climb * BIT_COUNTS[climbs] +
      style.gap * BIT_COUNTS[gaps] +
      style.deepGap * BIT_COUNTS[gaps & gapsAbove] +
      style.danger * BIT_COUNTS[solid] * Math.max(0, y - HEIGHT / 2);
    stepsTwoAbove = stepsAbove;
    stepsAbove = steps;
    gapsAbove = gaps;
  }
  return cost;
}

function holeCost(stack: readonly number[], style: Style): number {
  let cost = 0;
  let covered = 0;
  let holedColumns = 0;
  for (let y = stack.length - 1; y >= 0; y--) {
    const holes = covered & ~stack[y];
    covered |= stack[y];
    if (!holes) continue;
    cost += style.holedRow + style.hole * BIT_COUNTS[holes];
    const highestHoles = holes & ~holedColumns;
    for (let above = y + 1; above < stack.length; above++) cost += style.lid * BIT_COUNTS[stack[above] & highestHoles];
    holedColumns |= holes;
  }
  return cost;
}
