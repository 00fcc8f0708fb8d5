// A seed deals the same pieces in every release, so no constant in this file may change.

export interface Random {
  /** Returns a whole number from 0 to `bound - 1`. */
  (bound: number): number;
  /** The copy goes on with the same numbers as the original. */
  copy(): Random;
}

/** 32-bit FNV-1a over UTF-16 code units. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export function seededRandom(seed: string): Random {
  return randomFrom(hashText(seed) | 0);
}

/** A counter that steps by the golden ratio, scrambled by MurmurHash3's finaliser. */
function randomFrom(start: number): Random {
  let counter = start;
  const random = (bound: number): number => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) * bound) / 0x100000000);
  };
  random.copy = (): Random => randomFrom(counter);
  return random;
}
