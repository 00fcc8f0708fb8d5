import { Refusal } from './refusal.js';

const MAX_LENGTH = 20;
/** More than any emoji or syllable needs, and too few for a tower of accents. */
const MAX_CODE_POINTS_IN_CHARACTER = 16;
/** Checked first, because normalising and segmenting take quadratic time. It has room for any name that can be listed. */
const MAX_TYPED_LENGTH = 1000;
/** These would break the line, turn the text around, or not survive being stored. */
const UNPRINTABLE = /[\p{Control}\p{Bidi_Control}\p{Surrogate}]/u;
/** Unicode counts its fillers as letters, and the empty Braille cell and the null notehead as symbols. */
const INK = /(?![\p{Default_Ignorable_Code_Point}\u2800\u{1d159}])[^\p{Separator}\p{Mark}\p{Format}]/u;

const segmenter = new Intl.Segmenter();

/** Characters as people see them: a flag, or a letter with its accents, is one. */
const charactersOf = (text: string): string[] => [...segmenter.segment(text)].map(({ segment }) => segment);

function refuseName(): never {
  throw new Refusal('bad-name', `A name needs 1 to ${MAX_LENGTH} visible characters.`);
}

/** The characters of a name, without those that cannot be seen, and with single spaces. */
function visibleCharacters(typed: string): string[] {
  if (typed.length > MAX_TYPED_LENGTH || UNPRINTABLE.test(typed.trim())) refuseName();
  const shown = charactersOf(typed.normalize()).filter((character) => INK.test(character) || /^\s$/.test(character));
  const characters = charactersOf(shown.join('').trim().replace(/\s+/g, ' '));
  const isOverloaded = characters.some((character) => [...character].length > MAX_CODE_POINTS_IN_CHARACTER);
  return characters.length && !isOverloaded ? characters : refuseName();
}

/** Cleans a name that a player typed. It throws a `Refusal` if the name cannot be listed. */
export function readName(typed: string): string {
  const characters = visibleCharacters(typed);
  return characters.length <= MAX_LENGTH ? characters.join('') : refuseName();
}

/** Cleans the name of an account. The player cannot change that here, so a long one is shortened. */
export function readAccountName(given: string): string {
  const characters = visibleCharacters(given.replace(/\p{Bidi_Control}/gu, ''));
  return (characters.length <= MAX_LENGTH ? characters : [...characters.slice(0, MAX_LENGTH - 1), '…']).join('');
}

/** What names have in common that differ only in case, width, spaces or punctuation. A bar holds for all of them. */
export function nameKeyOf(name: string): string {
  const plain = name.normalize('NFKC').toLowerCase();
  return plain.replace(/[\s\p{Punctuation}\p{Default_Ignorable_Code_Point}]/gu, '') || plain;
}
