// Answers a puzzle's attributes with the solver's status, or with `null` if they make no game.
import { readFumen, solve } from '../../dist/lib/engine.js';
import { isFumen } from './readers.js';

/** As in the element, a fumen gives the board, and the pieces unless the author names others. */
async function withFumen(puzzle) {
  if (!isFumen(puzzle.board)) return puzzle;
  const { board, queue, hold } = await readFumen(puzzle.board);
  return { ...puzzle, board, queue: puzzle.queue ?? queue, hold: puzzle.hold ?? hold };
}

addEventListener('message', async ({ data }) => {
  try {
    postMessage((await solve(await withFumen(data))).status);
  } catch {
    // The preview finds the same fault, and marks its field.
    postMessage(null);
  }
});
