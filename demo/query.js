/** Gives a game the attributes that the page's query string names, so that a link can name a game. */
export function applyQuery(game) {
  const { observedAttributes } = customElements.get('tetris-game');
  for (const [name, value] of new URLSearchParams(location.search)) {
    const attribute = name.trim().toLowerCase();
    if (observedAttributes.includes(attribute)) game.setAttribute(attribute, value);
  }
}
