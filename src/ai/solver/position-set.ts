const FEWEST_SLOTS = 1 << 10;
const MOST_SLOTS = 1 << 18;

/**
 * A set of positions, stored as 64-bit hashes. It may forget some, which only makes a search repeat work. A new position
 * overwrites an old one in its slot, and a full table is replaced by a larger, empty one, since rehashing would block the page.
 */
export class PositionSet {
  #hashes = new Int32Array(FEWEST_SLOTS * 2);
  #added = 0;
  #high = 0;
  #low = 0;

  /** `state` comes from `GoalPlan.stateOf`. */
  has(stack: readonly number[], state: readonly number[]): boolean {
    const slot = this.#slotOf(stack, state);
    return this.#hashes[slot] === this.#high && this.#hashes[slot + 1] === this.#low;
  }

  add(stack: readonly number[], state: readonly number[]): void {
    const slots = this.#hashes.length / 2;
    if (++this.#added > slots && slots < MOST_SLOTS) this.#hashes = new Int32Array(slots * 16 * 2);
    const slot = this.#slotOf(stack, state);
    this.#hashes[slot] = this.#high;
    this.#hashes[slot + 1] = this.#low;
  }

  #slotOf(stack: readonly number[], state: readonly number[]): number {
    this.#high = 0x243f6a88;
    this.#low = 0x13198a2e;
    for (const value of state) this.#mix(value);
    for (const row of stack) this.#mix(row);
    this.#mix(stack.length);
    return (this.#low & (this.#hashes.length / 2 - 1)) * 2;
  }

  #mix(value: number): void {
    const high = Math.imul(this.#high ^ value, 0x85ebca6b);
    const low = Math.imul(this.#low + value, 0xc2b2ae35);
    this.#high = ((high ^ (high >>> 15)) + low) | 0;
    this.#low = low ^ (low >>> 13) ^ (high >>> 7);
  }
}
