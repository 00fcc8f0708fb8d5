// For the tables of speeds, points and attacks.

/** Repeated multiplication. `Math.pow` may round differently in each JavaScript engine, which would split replays. */
export function power(base: number, exponent: number): number {
  let result = 1;
  for (let count = 0; count < exponent; count++) result *= base;
  return result;
}

/** Past its end, a table repeats its last entry. */
export function lookUp(table: readonly number[], index: number): number {
  return table[Math.min(index, table.length - 1)];
}
