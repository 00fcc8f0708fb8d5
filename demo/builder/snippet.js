/** The classic script, because browsers load no modules into a page that is opened from disk. */
const SCRIPT = '<script src="tetris-game.js" defer></script>';
const FALLBACK = 'This game needs JavaScript.';

const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

/** Only printable ASCII is left, so neither a page's charset nor an editor that indents lines can change the value. */
function escapeValue(value) {
  return value.replace(/[&"<>]|[^ -~]/gu, (character) => ENTITIES[character] ?? `&#${character.codePointAt(0)};`);
}

/** The HTML for a game with these attributes, each as `[name, value]`. */
export function snippetFor(attributes) {
  const written = attributes.map(([name, value]) => (value ? `${name}="${escapeValue(value)}"` : name));
  return `${SCRIPT}\n<tetris-game ${written.join(' ')}>${FALLBACK}</tetris-game>`;
}
