// Patterns of queues, in the notation of solution-finder: `T`, `[SZ]`, `[^TI]` and `*`, with `p3` or `!` after a set.
import { plainText, readPasted } from './board-text.js';
import { MAX_PIECES } from './queue-text.js';
import { quote, refuse } from './values.js';

const TETROMINOES = 'IOTSZJL';
/** A set with what follows it, or else any one character. */
const PART = /(\*|\[[^[\]]*\]?)(?:\s*(!|p\s*\d*))?|[^\s,]/giu;

/** `count` different pieces out of `types`, in any order. */
interface Part {
  readonly types: string;
  readonly count: number;
}

export type Pattern = readonly Part[];

/** `at` is where the set begins, from 1. The letters come in one order, so that a seed's queue ignores the spelling. */
function readSet(set: string, at: number, pieceTypes: string): string {
  if (set === '*') return TETROMINOES;
  if (!set.endsWith(']')) refuse(`the "[" at character ${at} is never closed`);
  const inside = set.slice(0, -1).replace(/^\[\s*\^?/, (opening) => ' '.repeat(opening.length));
  let named = '';
  for (const { 0: written, index } of inside.matchAll(/[^\s,]/gu)) {
    const type = written.toUpperCase();
    const place = `character ${at + index} is ${quote(written)}`;
    if (!pieceTypes.includes(type)) refuse(`${place}, not one of ${pieceTypes}`);
    if (named.includes(type)) refuse(`${place}, which its set already has`);
    named += type;
  }
  const isOthers = set.includes('^');
  const types = [...(isOthers ? TETROMINOES : pieceTypes)].filter((type) => named.includes(type) !== isOthers);
  return types.join('') || refuse(`the set at character ${at} has no pieces`);
}

function readPart({ 0: written, 1: set, 2: suffix, index }: RegExpExecArray, pieceTypes: string): Part {
  if (!set) {
    const types = written.toUpperCase();
    if (pieceTypes.includes(types)) return { types, count: 1 };
    const reason = /[p!]/i.test(written) ? 'which must follow "*" or "]"' : `not "*", "[" or one of ${pieceTypes}`;
    refuse(`character ${index + 1} is ${quote(written)}, ${reason}`);
  }
  const types = readSet(set, index + 1, pieceTypes);
  const count = suffix === '!' ? types.length : Number(suffix?.slice(1) ?? 1);
  if (count >= 1 && count <= types.length) return { types, count };
  const at = index + written.length - suffix.length + 1;
  return refuse(`the "p" at character ${at} needs a number from 1 to ${types.length}, the size of its set`);
}

/** A plain queue is a pattern too. An error names the character at fault. `pieceTypes` are the letters of the rules. */
export function readPattern(text: unknown, pieceTypes: string = TETROMINOES): Pattern {
  const plain = plainText(readPasted(text));
  // A plain queue may have semicolons, but in solution-finder they begin another pattern.
  const parts = (/[*[]/.test(plain) ? plain : plain.replaceAll(';', ',')).matchAll(PART);
  const pattern = [...parts].map((part) => readPart(part, pieceTypes));
  const pieces = pattern.reduce((sum, { count }) => sum + count, 0);
  if (pieces > MAX_PIECES) refuse(`it has ${pieces} pieces, and the limit is ${MAX_PIECES}`);
  return pattern;
}

/** How many queues the pattern allows. Beyond 2 ** 53 the number is rounded, and it may be `Infinity`. */
export function countQueues(pattern: Pattern): number {
  let queues = 1;
  for (const { types, count } of pattern) for (let taken = 0; taken < count; taken++) queues *= types.length - taken;
  return queues;
}

/** `random` gives a whole number below its bound, as `seededRandom(seed)` does. Every queue is as likely as any other. */
export function drawQueue(pattern: Pattern, random: (bound: number) => number): string {
  let queue = '';
  for (const { types, count } of pattern) {
    const left = [...types];
    for (let taken = 0; taken < count; taken++) queue += left.splice(random(left.length), 1)[0];
  }
  return queue;
}

/** Each `index` below `countQueues(pattern)` gives another queue. */
export function queueAt(pattern: Pattern, index: number): string {
  let rest = index;
  return drawQueue(pattern, (bound) => {
    const digit = rest % bound;
    rest = (rest - digit) / bound;
    return digit;
  });
}
