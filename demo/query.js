/** A colour typed as `accent=#f06` turns the rest of the query into the fragment. */
export const isColorInFragment = () => location.search.endsWith('=') && /^#[\da-f]{3,8}(&|$)/i.test(location.hash);

/** The page's query string, as a map from lower-case names to text. */
export function readQuery() {
  const query = location.search + (isColorInFragment() ? location.hash : '');
  return new Map([...new URLSearchParams(query)].map(([name, value]) => [name.trim().toLowerCase(), value]));
}

/** Gives a game those of these attributes that the query string names, so that a link can name a game. */
export function applyQuery(game, attributes) {
  for (const [name, value] of readQuery()) {
    // A query string reads a plus as a space, but a fumen needs its plus signs.
    const text = name === 'board' && value.includes('@') ? value.replaceAll(' ', '+') : value;
    if (attributes.includes(name)) game.setAttribute(name, text);
  }
}
