// Loaded into each of the server's threads before its own code. No replay that fits in a post is costly enough to reach the
// verifier's limits, so this makes the trouble that a fault in the engine could.
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isMainThread } from 'node:worker_threads';

const NUMBERS_IN_MEGABYTE = 2 ** 17;

/** What happens when one of these texts is posted as a replay. */
const TROUBLES = new Map([
  // It blocks the thread as an endless loop would, but uses no processor time.
  ['endless', () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)],
  ['greedy', () => Array.from({ length: 256 }, () => new Array(NUMBERS_IN_MEGABYTE).fill(0.5))],
]);

if (!isMainThread) {
  // Reading a replay begins with undoing its percent-escapes.
  const { unescape } = globalThis;
  globalThis.unescape = (text) => {
    TROUBLES.get(text)?.();
    return unescape(text);
  };

  // The thread does no work while this file exists. The loop ends with the server, at the latest.
  while (existsSync(process.env.HOLD_FILE)) await sleep(20);
}
