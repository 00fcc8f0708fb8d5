import { Refusal } from './refusal.mjs';

const MAX_LENGTH = 20;
/** More than any emoji or syllable needs, and too few for a tower of accents. */
const MAX_CODE_POINTS_IN_CHARACTER = 16;
/** Checked first, because normalising and segmenting take quadratic time. It has room for any name that can be listed. */
const MAX_TYPED_LENGTH = 1000;
const NEEDS = `A name needs 1 to ${MAX_LENGTH} visible characters.`;
/** These would break the line, turn the text around, or not survive being stored. */
const UNPRINTABLE = /[\p{Control}\p{Bidi_Control}\p{Surrogate}]/u;
/** Unicode counts its fillers as letters, and the empty Braille cell and the null notehead as symbols. */
const INK = /(?![\p{Default_Ignorable_Code_Point}\u2800\u{1d159}])[^\p{Separator}\p{Mark}\p{Format}]/u;

const segmenter = new Intl.Segmenter();
/** Characters as people see them: a flag, or a letter with its accents, is one. */
const charactersOf = (text) => [...segmenter.segment(text)].map(({ segment }) => segment);

/** Gives the name without what cannot be seen, and with single spaces. Throws a `Refusal` if it cannot be listed. */
export function readName(typed) {
  if (typed.length > MAX_TYPED_LENGTH) throw new Refusal(400, NEEDS);
  const shown = charactersOf(typed.normalize()).filter((character) => INK.test(character) || /^\s$/.test(character));
  const name = shown.join('').trim().replace(/\s+/g, ' ');
  const characters = charactersOf(name);
  const isOverloaded = characters.some((character) => [...character].length > MAX_CODE_POINTS_IN_CHARACTER);
  if (!name || characters.length > MAX_LENGTH || isOverloaded || UNPRINTABLE.test(typed.trim())) {
    throw new Refusal(400, NEEDS);
  }
  return name;
}
