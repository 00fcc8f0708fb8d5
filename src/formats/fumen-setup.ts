import { decode } from './fumen-decoder.js';
import { unwrap } from './pasted-text.js';
import { readText, refuse } from './values.js';

const MAX_CHARACTERS = 20_000;
const QUIZ = /^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)/;
const VERSIONS = ['115', '110'];

/** In the form that `createGame` takes. */
export interface FumenSetup {
  board: string | null;
  queue: string | null;
  hold: string | null;
}

/** Cuts the fumen out of pasted text or a link. */
function findFumen(pasted: string): string {
  const text = readText(pasted);
  if (text.length > MAX_CHARACTERS) refuse('it is longer than the limit of 20,000 characters');
  const [, version, data] =
    /[vmd](1\d\d)@([a-z\d+/?]*)/i.exec(unwrap(text)) ?? refuse('it has no mark such as "v115@"');
  if (!VERSIONS.includes(version)) refuse(`it has version ${version}, and only ${VERSIONS.join(' and ')} can be read`);
  return `v${version}@${data}`;
}

/** As `readFumen`, but at once: whoever imports this pays for the decoder. */
export function readFumenSetup(text: string): FumenSetup {
  try {
    const pages = decode(findFumen(text));
    const [first = refuse('it has no pages')] = pages;
    const board = first.field.str({ reduced: true, separator: '/', garbage: false }).replaceAll('_', '.');
    const [quiz, hold, current, next] = QUIZ.exec(first.comment.replace(/\s/g, '').toUpperCase()) ?? [];
    const placed = pages.map(({ operation, flags }) => (flags.lock && operation?.type) || '').join('');
    return { board: board || null, queue: (quiz ? current + next : placed) || null, hold: hold || null };
  } catch (error) {
    const reason = error instanceof RangeError ? error.message : 'it is cut short or damaged';
    refuse(`Bad fumen: ${reason}.`);
  }
}
