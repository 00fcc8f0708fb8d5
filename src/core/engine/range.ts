/** The numbers from 0 to `count - 1`. It does without `Array.from`, which Prototype.js replaces with one of its own. */
export function range(count: number): number[] {
  return [...Array(count).keys()];
}
