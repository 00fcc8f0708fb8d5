// The build bundles this as solver.min.js. It answers a puzzle's options with `{ status }`, and perhaps a `cause`.
import { readFumen, solve } from '../../entries/engine.ts';
import { isFumen } from '../../core/formats/pasted-text.ts';
import { isUnset } from '../../core/formats/values.ts';

/** As in the game, a fumen gives the board, and the pieces unless the author names others. */
async function withFumen({ board, ...options }) {
  const own = Object.entries(options).filter(([, value]) => !isUnset(value));
  return { ...(await readFumen(board)), ...Object.fromEntries(own) };
}

self.onmessage = async ({ data: options }) => {
  try {
    const { status } = await solve(isFumen(options.board) ? await withFumen(options) : options);
    // Odd pieces are drawn from the seed, so without one the answer holds for a single game.
    const isRandom = isUnset(options.seed) && /r/i.test(options.queue + options.hold);
    self.postMessage({ status: isRandom ? 'random' : status });
  } catch (error) {
    self.postMessage({ status: 'failed', cause: error.message });
  }
};
