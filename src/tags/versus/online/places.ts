const taken = new Set<string>();

/**
 * Numbers the tags of one page that use the same `thing`, such as a room. It gives the lowest number that is free, until `signal`
 * aborts. Tags come in the same order after a reload, so each gets its number again.
 */
export function takePlace(thing: string, signal: AbortSignal): number {
  let place = 0;
  while (taken.has(`${place} ${thing}`)) place++;
  taken.add(`${place} ${thing}`);
  signal.addEventListener('abort', () => taken.delete(`${place} ${thing}`));
  return place;
}
