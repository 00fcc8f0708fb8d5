// The searches keep a stack as one number for each row, in which bit `x` is set where column `x` is filled.

/** A mask for each row, from the bottom up. */
export type Rows = readonly number[];

/** A row has at most 24 columns, so two look-ups count its bits. */
const TABLE_BITS = 12;
const BIT_COUNTS = new Uint8Array(1 << TABLE_BITS);
for (let mask = 1; mask < BIT_COUNTS.length; mask++) BIT_COUNTS[mask] = BIT_COUNTS[mask >> 1] + (mask & 1);

export function countBits(mask: number): number {
  return BIT_COUNTS[mask & (BIT_COUNTS.length - 1)] + BIT_COUNTS[mask >> TABLE_BITS];
}

/** The index of the lowest bit that is set. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}
