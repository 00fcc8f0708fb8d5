import { dealPuzzle } from '../../../ai/drills/deal-puzzle.js';
import { messageOf } from '../../../core/formats/values.js';
import { withSeed, type ResolvedOptions } from '../../../core/game/options.js';

/** How many deals are kept ready. With two, a restart just after a start does not wait either. */
const STOCK = 2;

/** What tells one game of a drill from another. */
export interface Deal {
  readonly seed: string;
  readonly queue: string | null;
}

/** Finds queues that can be solved for one puzzle, ahead of the games that need them. */
export class PuzzleDealer {
  /** Why there is no deal at all. */
  error: string | null = null;

  readonly #options: ResolvedOptions;
  readonly #onChange: () => void;
  readonly #job = new AbortController();
  readonly #ready: Deal[] = [];
  #last?: Deal;
  #isWorking = false;

  constructor(options: ResolvedOptions, onChange: () => void) {
    this.#options = options;
    this.#onChange = onChange;
    void this.#fill();
  }

  get next(): Deal | undefined {
    return this.#ready[0];
  }

  /** A page's own seed gives the same deal every time, so that one stays. */
  use(): void {
    if (this.#options.seed !== null) return;
    this.#ready.shift();
    void this.#fill();
  }

  stop(): void {
    this.#job.abort();
  }

  async #fill(): Promise<void> {
    if (this.#isWorking) return;
    this.#isWorking = true;
    const stock = this.#options.seed === null ? STOCK : 1;
    while (this.#ready.length < stock && !this.error) {
      const deal = await this.#find();
      if (this.#job.signal.aborted) return;
      if (deal) this.#ready.push((this.#last = deal));
      // The game waits only for the first deal, so later ones need not be reported.
      if (this.#ready.length <= 1) this.#onChange();
    }
    this.#isWorking = false;
  }

  /** Where few queues work, one seed may find none although another did. The last queue then comes again. */
  async #find(): Promise<Deal | undefined> {
    try {
      const { seed, queue } = await dealPuzzle(withSeed(this.#options), { signal: this.#job.signal });
      return { seed, queue };
    } catch (error) {
      if (!this.#last) this.error = messageOf(error);
      return this.#last;
    }
  }
}
