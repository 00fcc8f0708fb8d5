// Rows of cells as text, from the top down. Boards and marks both have this form, in the diagram and in the editor.

export const MIN_COLUMNS = 4;
export const MAX_COLUMNS = 24;
/** The most rows that a diagram shows. */
export const MAX_SHOWN_ROWS = 44;
/** The tallest well of a game. */
export const MAX_GAME_ROWS = 40;
/** The rows that a game needs above its stack, for a new piece. */
export const ROOM_TO_SPAWN = 4;

const MIRRORED: Record<string, string> = { J: 'L', L: 'J', S: 'Z', Z: 'S' };

export function withoutEmptyTop(rows: readonly string[]): string[] {
  const top = rows.findIndex((row) => /[^.]/.test(row));
  return top < 0 ? [] : rows.slice(top);
}

export const mirrorPieces = (letters: string): string => letters.replace(/[JLSZ]/g, (type) => MIRRORED[type]);

export const mirrorRow = (row: string): string => [...mirrorPieces(row)].reverse().join('');
