import { turningPiece, type Cell, type Piece, type PieceType } from '../../engine/piece.js';

/** `picture` is the piece's whole box as it spawns, from top to bottom. */
function tetromino(type: PieceType, ...picture: string[]): [PieceType, Piece] {
  const size = picture.length;
  const cells = picture.flatMap((row, index) =>
    [...row].flatMap((mark, x): Cell[] => (mark === '#' ? [[x, size - 1 - index]] : [])),
  );
  return [type, turningPiece(type, cells, size)];
}

// The randomizers index into this order, so it is part of what a seed promises.
const TETROMINOES = new Map([
  tetromino('I', '....', '####', '....', '....'),
  tetromino('O', '##', '##'),
  tetromino('T', '.#.', '###', '...'),
  tetromino('S', '.##', '##.', '...'),
  tetromino('Z', '##.', '.##', '...'),
  tetromino('J', '#..', '###', '...'),
  tetromino('L', '..#', '###', '...'),
]);

export const TETROMINO_TYPES: readonly PieceType[] = [...TETROMINOES.keys()];

export function makeTetromino(type: PieceType): Piece {
  return TETROMINOES.get(type)!;
}
