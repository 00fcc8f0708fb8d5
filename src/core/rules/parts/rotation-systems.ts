import type { Stack } from '../../engine/board.js';
import type { Placement, RotationSystem, Spin, Turn } from '../../engine/movement.js';
import type { Cell } from '../../engine/piece.js';

type Kicks = readonly Cell[];

const IN_PLACE: Kicks = [[0, 0]];

/**
 * Builds the kicks by turn, then by the state that the piece leaves. Each argument lists the offsets to try after
 * (0, 0), from the states 0, R, 2 and L. An anticlockwise turn undoes a clockwise one, so it has those offsets negated.
 */
function kickTable(clockwise: readonly Kicks[], half: readonly Kicks[]): Kicks[][] {
  const anticlockwise = clockwise.map((_, from) => clockwise[(from + 3) % 4].map(([x, y]): Cell => [0 - x, 0 - y]));
  return [clockwise, half, anticlockwise].map((states) => states.map((kicks) => [...IN_PLACE, ...kicks]));
}

// prettier-ignore
const COMMON_KICKS = kickTable(
  [
    [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
    [[1, 0], [1, -1], [0, 2], [1, 2]],
    [[1, 0], [1, 1], [0, -2], [1, -2]],
    [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
  ],
  [
    [[0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
    [[1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
    [[0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
    [[-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
  ],
);

// prettier-ignore
const I_KICKS = kickTable(
  [
    [[-2, 0], [1, 0], [-2, -1], [1, 2]],
    [[-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[1, 0], [-2, 0], [1, -2], [-2, 1]],
  ],
  [[[0, 1]], [[1, 0]], [[0, -1]], [[-1, 0]]],
);

/** Clockwise from the top left of the T's box, so a T in state `n` points between corners `n` and `n + 1`. */
// prettier-ignore
const T_CORNERS: readonly Cell[] = [[0, 2], [2, 2], [2, 0], [0, 0]];
const FIFTH_TEST = 4;

function tSpin(board: Stack, { piece, rotation, x, y }: Placement, turn: Turn, kick: number): Spin {
  if (piece.type !== 'T') return 'none';
  const corner = (index: number): number => {
    const cell = T_CORNERS[(rotation + index) % 4];
    return Number(board.isFilled(x + cell[0], y + cell[1]));
  };
  const front = corner(0) + corner(1);
  if (front + corner(2) + corner(3) < 3) return 'none';
  return front === 2 || (turn !== 2 && kick === FIFTH_TEST) ? 'full' : 'mini';
}

/** The Super Rotation System's quarter turns, with TETR.IO's half turns. */
export const superRotation: RotationSystem = {
  kicks: ({ type }, from, turn) => (type === 'I' ? I_KICKS : COMMON_KICKS)[turn - 1][from],
  spin: tSpin,
};

export const rotationWithoutKicks: RotationSystem = {
  kicks: () => IN_PLACE,
};
