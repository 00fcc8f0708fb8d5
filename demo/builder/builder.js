import { loadDraft, saveDraft } from './draft.js';
import { Field } from './field.js';
import { loadAttributes } from './manifest.js';
import { snippetFor } from './snippet.js';

const RESERVED_ROOM = 'display: block; height: min(600px, 90svh)';
const KIND_ORDER = ['keyword', 'number', 'flag', 'text'];

function attributesOf(fields) {
  return fields.filter(({ value }) => value !== null).map(({ attribute, value }) => [attribute.name, value]);
}

/** The field that a `game-error` is about. It names an attribute first, unless a fumen or a replay is at fault. */
function findCulprit(fields, message) {
  const named = (name) => fields.find(({ attribute }) => attribute.name === name);
  const replay = named('replay');
  return replay.value ? replay : (named(message.match(/^\w+ ([\w-]+)/)?.[1]) ?? named('board'));
}

/** A game under way would keep its options, so a new one takes its place: just what a new visitor would get. */
function createPreview(fields) {
  const game = document.createElement('tetris-game');
  for (const [name, value] of attributesOf(fields)) game.setAttribute(name, value);
  game.setAttribute('style', RESERVED_ROOM);
  for (const field of fields) field.warnIfIgnoredBy(game);
  // With a key it would bring back the game and the settings of an earlier try.
  game.removeAttribute('storage-key');
  game.addEventListener('game-error', ({ detail: { message } }) => findCulprit(fields, message).warn(message));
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

  const draft = loadDraft();
  for (const field of fields) field.value = draft.get(field.attribute.name) ?? null;
  form.querySelector('details').open = attributes.some(({ name, kind }) => kind === 'text' && draft.has(name));

  function update() {
    const chosen = attributesOf(fields);
    root.querySelector('#preview').replaceChildren(createPreview(fields));
    snippet.textContent = snippetFor([...chosen, ['style', RESERVED_ROOM]]);
    status.textContent = '';
    saveDraft(chosen);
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
