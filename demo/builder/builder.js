import { Field } from './field.js';
import { loadAttributes } from './manifest.js';
import { snippetFor } from './snippet.js';

const RESERVED_ROOM = 'display: block; height: min(600px, 90svh)';
const KIND_ORDER = ['keyword', 'number', 'flag', 'text'];

function createGame(fields) {
  const game = document.createElement('tetris-game');
  for (const { attribute, value } of fields) {
    if (value !== null) game.setAttribute(attribute.name, value);
  }
  game.setAttribute('style', RESERVED_ROOM);
  return game;
}

/** Gives the words to show. Browsers withhold the clipboard from pages that are not on HTTPS or localhost. */
async function copyText(element) {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return 'Copied.';
  } catch {
    getSelection().selectAllChildren(element);
    return 'Selected for you to copy.';
  }
}

/** Fills the builder's form with controls, and keeps its game and its snippet in step with them. */
export async function startBuilder(root) {
  const form = root.querySelector('form');
  const snippet = root.querySelector('#snippet');
  const status = root.querySelector('#builder-status');

  const attributes = await loadAttributes();
  attributes.sort((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind));
  const fields = attributes.map((attribute) => new Field(attribute));
  for (const { attribute, element } of fields) {
    root.querySelector(attribute.kind === 'text' ? '#texts' : '#choices').append(element);
  }

  function update() {
    // A game under way would keep its options, so a new one takes its place: just what a visitor would get.
    const game = createGame(fields);
    root.querySelector('#preview').replaceChildren(game);
    for (const field of fields) field.warnIfIgnoredBy(game);
    snippet.textContent = snippetFor(game);
    status.textContent = '';
  }

  form.addEventListener('input', update);
  root.querySelector('#reset').addEventListener('click', () => {
    form.reset();
    update();
  });
  root.querySelector('#copy').addEventListener('click', async () => {
    status.textContent = await copyText(snippet);
  });
  update();
}
