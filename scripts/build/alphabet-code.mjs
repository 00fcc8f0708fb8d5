// The classic script must be ASCII, and escapes such as `\u0416` compress badly. This code writes a text as places in its
// own alphabet instead: one digit for a common character, and a mark before the digit for a rare one.

/** The digits, and then the marks. None of them is a quote, or begins a comment or a tag, which could mislead a minifier. */
export const SIGNS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-!#%&()+,.:;=?@^|~';
export const BASE = 64;

/** Gives the alphabet, as the steps from each character's code to the next one's, and the text in signs. */
export function encode(text) {
  const characters = text.split('');
  const counts = new Map();
  for (const character of characters) counts.set(character, (counts.get(character) ?? 0) + 1);
  const commonestFirst = [...counts.keys()].sort((first, second) => counts.get(second) - counts.get(first));
  // Sorting makes the steps small.
  const alphabet = [...commonestFirst.slice(0, BASE).sort(), ...commonestFirst.slice(BASE).sort()];
  const marks = ['', ...SIGNS.slice(BASE)];
  const signsOf = (place) => {
    const page = Math.floor(place / BASE);
    // The pages of several marks add up, so an alphabet has no limit.
    const last = marks.length - 1;
    return marks[last].repeat(Math.floor(page / last)) + marks[page % last] + SIGNS[place % BASE];
  };
  const steps = alphabet.map((character, place) => character.charCodeAt(0) - (alphabet[place - 1]?.charCodeAt(0) ?? 0));
  return [steps, characters.map((character) => signsOf(alphabet.indexOf(character))).join('')];
}

/** This function is copied into the script, along with the two constants. */
export function decode([steps, signs]) {
  let code = 0;
  const alphabet = steps.map((step) => String.fromCharCode((code += step)));
  const characters = [];
  let page = 0;
  for (const sign of signs) {
    const value = SIGNS.indexOf(sign);
    if (value >= BASE) {
      page += value - BASE + 1;
    } else {
      characters.push(alphabet[page * BASE + value]);
      page = 0;
    }
  }
  return characters.join('');
}
