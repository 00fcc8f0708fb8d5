import { plainText, readPasted } from './board-text.js';
import { isPattern } from './is-pattern.js';
import { quote, refuse } from './values.js';

export const MAX_PIECES = 1000;

/** Returns the piece letters in capitals, without spaces or commas. An empty queue is `null`. */
export function readQueueText(value: unknown, pieceTypes: string): string | null {
  if (isPattern(value)) refuse('this is a pattern, from which dealPuzzle draws a queue');
  const letters = plainText(readPasted(value)).replace(/[\s,;]/g, '');
  if (letters.length > MAX_PIECES) refuse(`it has ${letters.length} pieces, and the limit is ${MAX_PIECES}`);
  const stray = new RegExp(`[^${pieceTypes}]`, 'iu').exec(letters);
  if (stray) refuse(`piece ${stray.index + 1} is ${quote(stray[0])}, not one of ${pieceTypes}`);
  return letters.toUpperCase() || null;
}
