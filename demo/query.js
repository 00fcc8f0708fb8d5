/** Gives a game the attributes that the page's query string names, so that a link can name a game. */
export function applyQuery(game) {
  const { observedAttributes } = customElements.get('tetris-game');
  for (const [name, value] of new URLSearchParams(location.search)) {
    const attribute = name.trim().toLowerCase();
    // A query string reads a plus as a space, but a fumen needs its plus signs.
    const text = attribute === 'board' && value.includes('@') ? value.replaceAll(' ', '+') : value;
    if (observedAttributes.includes(attribute)) game.setAttribute(attribute, text);
  }
}
