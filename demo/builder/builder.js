import { designOf } from './design.js';
import { loadDraft, saveDraft } from './draft.js';
import { addGroups } from './form.js';
import { contestGroups, diagramGroups, gameGroups, matchGroups } from './groups.js';
import { loadAttributes } from './manifest.js';
import { createPreview, showLeaderboard, showOnlineNote, showPreview } from './preview.js';
import { formatsFor, lostInFrame, SNIPPETS } from './snippet.js';
import { DIAGRAM, GAME, LEADERBOARD, MATCH } from './tags.js';

/** The field that an error is about. It names an attribute first, unless a fumen or a replay is at fault. */
function findCulprit(fields, message) {
  const named = (name) => fields.find(({ spec }) => spec.target === 'attribute' && spec.name === name);
  const replay = named('replay');
  return replay?.value ? replay : (named(message.match(/^\w+ ([\w-]+)/)?.[1]) ?? named('board'));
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

function showSnippet(root, design, wantedFormat) {
  const formats = formatsFor(design);
  const format = formats.includes(wantedFormat) ? wantedFormat : 'loader';
  for (const radio of root.querySelectorAll('[name=format]'))
    radio.closest('label').hidden = !formats.includes(radio.value);
  root.querySelector(`[name=format][value=${format}]`).checked = true;
  const lost = new Intl.ListFormat('en-GB').format(format === 'frame' ? lostInFrame(design) : []);
  root.querySelector('#snippet').textContent = SNIPPETS[format](design);
  root.querySelector('#lost').textContent = lost && `A frame leaves out ${lost}. Use a script for those.`;
  root.querySelector('#builder-status').textContent = '';
  for (const steps of root.querySelectorAll('[data-format]')) steps.hidden = steps.dataset.format !== format;
}

async function loadGroups() {
  const english = document.createElement(GAME).messages;
  const [game, match, diagram] = await Promise.all([GAME, MATCH, DIAGRAM].map(loadAttributes));
  return {
    [GAME]: gameGroups(game, english),
    [MATCH]: matchGroups(match, english),
    [LEADERBOARD]: contestGroups(game, english),
    [DIAGRAM]: diagramGroups(diagram),
  };
}

/** Replaces the form's controls, and unfolds the groups in which the draft has something. */
function fillForm(form, groups, draft) {
  form.replaceChildren();
  const fields = addGroups(form, groups);
  for (const field of fields) field.text = draft.get(field.draftName) ?? null;
  for (const group of form.querySelectorAll('details')) {
    group.open = fields.some(({ text, element }) => text !== null && group.contains(element));
  }
  form.querySelector('details').open ||= !form.querySelector('[open]');
  return fields;
}

/** Fills the builder's form with controls, and keeps its preview and its snippet in step with them. */
export async function startBuilder(root) {
  const form = root.querySelector('form');
  const groups = await loadGroups();
  // One draft serves every tag: what they share carries over, and the rest waits in it.
  const draft = loadDraft();
  let tag = Object.hasOwn(groups, draft.get('tag')) ? draft.get('tag') : GAME;
  let format = root.querySelector('[name=format]:checked').value;
  let fields;

  function showForm() {
    root.querySelector(`[name=tag][value=${tag}]`).checked = true;
    fields = fillForm(form, groups[tag], draft);
    update();
  }

  function update(event) {
    const design = designOf(tag, fields);
    const game = createPreview(design);
    for (const field of fields) field.follow(game, fields);
    for (const type of ['game-error', 'diagram-error']) {
      game.addEventListener(
        type,
        ({ detail: { message } }) => game.isConnected && findCulprit(fields, message)?.warn(message),
      );
    }
    showPreview(root.querySelector('#preview'), game, event?.target.closest('[data-screen]')?.dataset.screen);
    if (design.leaderboard) showLeaderboard(root.querySelector('#preview'), design);
    if (design.isOnline) showOnlineNote(root.querySelector('#preview'));
    showSnippet(root, design, format);
    draft.set('tag', tag);
    for (const { draftName, text } of fields) draft.set(draftName, text);
    saveDraft([...draft].filter(([, text]) => text !== null));
  }

  // A chosen file has its say once it has been read.
  form.addEventListener('input', (event) => event.target.type !== 'file' && update(event));
  root.querySelector('#tags').addEventListener('input', ({ target }) => {
    tag = target.value;
    showForm();
    // The rules are what sets them apart.
    form.querySelector('details').open = true;
  });
  root.querySelector('#formats').addEventListener('input', ({ target }) => {
    format = target.value;
    showSnippet(root, designOf(tag, fields), format);
  });
  root.querySelector('#reset').addEventListener('click', () => {
    draft.clear();
    for (const field of fields) field.text = null;
    update();
  });
  root.querySelector('#copy').addEventListener('click', async () => {
    root.querySelector('#builder-status').textContent = await copyText(root.querySelector('#snippet'));
  });
  showForm();
}
