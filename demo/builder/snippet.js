const SCRIPT = '<script type="module" src="tetris-game/tetris-game.js"></script>';

/** Line feeds are escaped too, so that an editor which indents or joins lines cannot change the value. */
const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;', '\n': '&#10;' };

function writeAttribute({ name, value }) {
  return value ? `${name}="${value.replace(/[&"<>\n]/g, (character) => ENTITIES[character])}"` : name;
}

/** The HTML that gives a game with the same attributes as this one. */
export function snippetFor(game) {
  return `${SCRIPT}\n<tetris-game ${[...game.attributes].map(writeAttribute).join(' ')}></tetris-game>`;
}
