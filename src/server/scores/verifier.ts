import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Claim, Proof, Verdict } from '../contests/judge.js';
import { Refusal, Unavailable } from '../refusal.js';

const MAX_HEAP_MEGABYTES = 128;
const MAX_WAITING = 200;
const MAX_THREADS = 4;

/** Judges games on other threads, so that a long one holds up no request and no match. */
export class Verifier {
  readonly #threads = new Piscina<Claim, Verdict>({
    filename: new URL('./verifier-worker.js', import.meta.url).href,
    minThreads: 1,
    // One core is left to the main thread.
    maxThreads: Math.min(MAX_THREADS, Math.max(1, availableParallelism() - 1)),
    idleTimeout: 60_000,
    maxQueue: MAX_WAITING,
    // Otherwise a post that finds no free thread goes to the back of the queue, and may never get its turn.
    stricterFIFO: true,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MEGABYTES },
  });

  /** Gives the game's result, or throws the `Refusal`. A busy server can cause a timeout, so that is no refusal. */
  async verify(claim: Claim): Promise<Proof> {
    const verdict = await this.#threads.run(claim).catch((error) => {
      throw new Unavailable('Verifying', error);
    });
    if ('code' in verdict) throw new Refusal(verdict.code, verdict.message);
    return verdict;
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
