import { designOf } from './design.js';
import { loadDraft, saveDraft } from './draft.js';
import { addGroups } from './form.js';
import { groupsFor } from './groups.js';
import { loadAttributes } from './manifest.js';
import { createPreview, showPreview } from './preview.js';
import { lostInFrame, SNIPPETS } from './snippet.js';
import { Verdict } from './verdict.js';

/** The field that a `game-error` is about. It names an attribute first, unless a fumen or a replay is at fault. */
function findCulprit(fields, message) {
  const named = (name) => fields.find(({ spec }) => spec.target === 'attribute' && spec.name === name);
  const replay = named('replay');
  return replay.value ? replay : (named(message.match(/^\w+ ([\w-]+)/)?.[1]) ?? named('board'));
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

function showSnippet(root, design) {
  const format = root.querySelector('[name=format]:checked').value;
  const lost = new Intl.ListFormat('en-GB').format(format === 'frame' ? lostInFrame(design) : []);
  root.querySelector('#snippet').textContent = SNIPPETS[format](design);
  root.querySelector('#lost').textContent = lost && `A frame leaves out ${lost}. Use a script for those.`;
  root.querySelector('#builder-status').textContent = '';
  for (const steps of root.querySelectorAll('[data-format]')) steps.hidden = steps.dataset.format !== format;
}

/** Fills the builder's form with controls, and keeps its game and its snippet in step with them. */
export async function startBuilder(root) {
  const form = root.querySelector('form');
  const fields = addGroups(form, groupsFor(await loadAttributes(), document.createElement('tetris-game').messages));
  const verdict = new Verdict();
  form.querySelector('details:has([name=goal])').append(verdict.element);

  const draft = loadDraft();
  for (const field of fields) field.text = draft.get(field.spec.name) ?? null;
  for (const group of form.querySelectorAll('details')) {
    group.open = fields.some(({ text, element }) => text !== null && group.contains(element));
  }
  if (!draft.size) form.querySelector('details').open = true;

  function update(event) {
    const design = designOf(fields);
    const game = createPreview(design);
    for (const field of fields) field.follow(game);
    verdict.follow(game);
    game.addEventListener('game-error', ({ detail: { message } }) => findCulprit(fields, message).warn(message));
    showPreview(root.querySelector('#preview'), game, event?.target.closest('[data-screen]')?.dataset.screen);
    showSnippet(root, design);
    saveDraft(fields.filter(({ text }) => text !== null).map(({ spec, text }) => [spec.name, text]));
  }

  // A chosen file has its say once it has been read.
  form.addEventListener('input', (event) => event.target.type !== 'file' && update(event));
  root.querySelector('.formats').addEventListener('input', () => showSnippet(root, designOf(fields)));
  root.querySelector('#reset').addEventListener('click', () => {
    form.reset();
    update();
  });
  root.querySelector('#copy').addEventListener('click', async () => {
    root.querySelector('#builder-status').textContent = await copyText(root.querySelector('#snippet'));
  });
  update();
}
