import type { Future } from './futures.js';

/** Keeps the cheapest few of the futures that it is offered, and only one of those that are the same position. */
export class Beam {
  readonly #width: number;
  #futures: Future[] = [];
  /** A future that costs this much is already known not to be among them. */
  #cutoff = Infinity;

  constructor(width: number) {
    this.#width = width;
  }

  offer(future: Future): void {
    if (future.cost >= this.#cutoff) return;
    if (this.#futures.push(future) > 3 * this.#width) this.best();
  }

  /** From the cheapest. */
  best(): Future[] {
    const seen = new Set<number>();
    this.#futures = this.#futures
      .sort((a, b) => a.cost - b.cost)
      .filter((future) => seen.size < this.#width && seen.size < seen.add(hashOf(future)).size);
    if (seen.size === this.#width) this.#cutoff = this.#futures[this.#width - 1].cost;
    return this.#futures;
  }
}

/** A hash collision is rare, and only drops one candidate. */
function hashOf({ stack, held, risen }: Future): number {
  let hash = (held ? held.type.charCodeAt(0) : 0) + (risen << 8);
  for (const row of stack) hash = Math.imul(hash ^ (hash >>> 15), 0x01000193) ^ row;
  return hash;
}
