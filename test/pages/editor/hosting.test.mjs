import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeViolations, button } from '../../support/page-queries.mjs';
import { importSources } from '../../support/bundled-source.mjs';
import { drag, editorOf, field, pasteText, press, read, seen, set, useEditor, wellOf } from './support.mjs';

const open = useEditor();
const submitted = (page) => page.evaluate(() => new FormData(document.forms[0]).get('board'));

test('a form submits the board, resets it to its attributes, and can disable it', async () => {
  const page = await open('board="xx........" queue="t"');
  assert.equal(await submitted(page), 'XX........');
  await drag(page, [2, 0]);
  await field(page, 'Queue').fill('IO');
  assert.equal(await submitted(page), 'XXX.......');
  await page.evaluate(() => document.forms[0].reset());
  assert.deepEqual([await submitted(page), await field(page, 'Queue').inputValue()], ['XX........', 'T']);
  const atOnce = await editorOf(page).evaluate((editor) => {
    editor.value = 'T...';
    return new FormData(editor.form).get(editor.name);
  });
  assert.equal(atOnce, 'T...');
  await editorOf(page).evaluate((editor) => editor.toggleAttribute('disabled'));
  await drag(page, [9, 0]);
  assert.deepEqual([await submitted(page), await read(page, 'board')], [null, 'T...']);
});

test('the work is there again after a return to the page', async () => {
  const page = await open();
  await press(page, 'Tab', 't', '1');
  await field(page, 'Goal').fill('tsd');
  await page.goto(new URL('?elsewhere', page.url()).href);
  await page.goBack();
  await page.waitForFunction(() => document.querySelector('tetris-editor').goal === 't-spin:2');
  assert.deepEqual([await submitted(page), await read(page, 'marks')], ['T.........', '1.........']);
});

test('values can be set in any order and fire no input, and a host that echoes them loses nothing', async () => {
  const page = await open('marks="1..." goal="shape:XXX." board="X..."');
  assert.deepEqual([await read(page, 'marks'), await read(page, 'goal')], ['1...', 'shape:XXX.']);
  await set(page, { marks: 'x.........', goal: '', columns: 10, board: 'X.........' });
  assert.equal(await page.evaluate(() => window.inputs), 0);
  await editorOf(page).evaluate((editor) => {
    const names = ['marks', 'columns', 'board', 'hold', 'queue', 'goal', 'caption'];
    editor.addEventListener('input', () => names.forEach((name) => editor.setAttribute(name, editor[name])));
  });
  await button(page, 'Copy page').click();
  await field(page, 'Queue').pressSequentially('t, i');
  assert.equal(await field(page, 'Queue').inputValue(), 't, i');
  await drag(page, [1, 0], [2, 0], [3, 0]);
  await seen(page, 'Page 2 of 2');
  assert.equal(await read(page, 'marks'), 'x.........;x.........');
  await press(page, 'Control+z', 'Control+z', 'Control+z');
  assert.deepEqual([await read(page, 'board'), await read(page, 'queue')], ['X.........', '']);
  assert.deepEqual(page.problems, []);
});

test('a bad value gives one warning, loses nothing, and can be mended', async () => {
  const page = await open('board="XX.."');
  await set(page, { board: 'XXQ.' });
  await seen(page, /row 1 has "Q"/);
  assert.equal(await read(page, 'board'), 'XX..');
  assert.equal(await field(page, 'Paste a board, fumen or tag').inputValue(), 'XXQ.');
  assert.equal(page.problems.length, 1);
});

test('a width does not cut the board that comes with it', async () => {
  const page = await open('columns="4" board="XXXXXXXX.."');
  await seen(page, 'Bad columns: the board has 10.');
  assert.equal(await read(page, 'board'), 'XXXXXXXX..');
  await field(page, 'Columns').fill('6');
  await press(page, 'Enter');
  assert.equal(await read(page, 'board'), 'XXXXXX');
});

test("in another frame it is styled and works, and the frame's shortcuts hear none of its keys", async () => {
  const page = await open('', { rest: '<iframe title="Canvas" width="800" height="600"></iframe>' });
  await editorOf(page).evaluate((editor) => {
    const frame = document.querySelector('iframe').contentDocument;
    frame.body.append(editor);
    window.heard = [];
    for (const name of ['keydown', 'paste']) frame.addEventListener(name, ({ key }) => window.heard.push(key ?? name));
  });
  const frame = page.frames()[1];
  await wellOf(frame).focus();
  await pasteText(page, 'XX........');
  await seen(frame, 'Loaded.');
  await press(page, 't', 'Backspace', 'Control+z', 'Escape');
  assert.equal(await read(frame, 'board'), 'TX........');
  assert.equal(await wellOf(frame).evaluate((well) => getComputedStyle(well).touchAction), 'none');
  assert.deepEqual(await page.evaluate(() => window.heard.filter((key) => key !== 'Control' && key !== 'v')), [
    'Escape',
  ]);
});

test('it follows the language and its messages under a strict policy', async () => {
  const policy =
    "default-src 'none'; img-src data:; script-src 'self'; style-src 'self'; require-trusted-types-for 'script'";
  const page = await open(`messages='{"mirror":"Flip"}'`, {
    lang: 'de',
    headers: { 'content-security-policy': policy },
  });
  await button(page, 'Rückgängig').waitFor();
  await wellOf(page).focus();
  await pasteText(page, '<tetris-diagram board="J..."></tetris-diagram>');
  await button(page, 'Flip').click();
  await seen(page, 'Reihe 1: 3 leer, 1 L.');
  assert.deepEqual(page.problems, []);
});

test('every language has every text, with the same placeholders', async () => {
  const { ENGLISH, LANGUAGES, providedCode } = await importSources(
    'tags/editor/texts',
    'tags/editor/languages',
    'browser/loading/registry',
  );
  const placeholders = (texts) => Object.entries(texts).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  assert.equal(Object.keys(LANGUAGES).length, 13);
  for (const [language, load] of Object.entries(LANGUAGES)) {
    await load();
    assert.deepEqual(placeholders(providedCode(`editor ${language}`)), placeholders(ENGLISH), language);
  }
});

test('no theme has an axe violation', async () => {
  const page = await open('board="XX........" queue="Q"');
  for (const theme of ['dark', 'light', 'retro', 'contrast']) {
    await set(page, { theme });
    assert.deepEqual(await axeViolations(page), [], theme);
  }
});

/** Reloads the page, and gives whether the browser first asked the author. */
async function asksBeforeReload(page) {
  let hasAsked = false;
  const accept = (dialog) => {
    hasAsked = dialog.type() === 'beforeunload';
    return dialog.accept();
  };
  page.on('dialog', accept);
  await page.reload();
  page.off('dialog', accept);
  await wellOf(page).waitFor();
  return hasAsked;
}

test('it asks before the page is left, but only while work would be lost', async () => {
  const page = await open('board="XX........"');
  await page.context().grantPermissions(['clipboard-write']);
  const leaveForm = () => editorOf(page).evaluate((editor) => editor.form.after(editor));
  const copy = async () => {
    await button(page, 'Diagram tag').click();
    await seen(page, 'Copied.');
  };
  const draw = () => drag(page, [5, 0]);
  const cases = [
    ['in a form', false, draw],
    ['untouched', false, leaveForm, () => button(page, 'Marks').click()],
    ['drawn on', true, leaveForm, draw],
    ['given a caption by the page', true, leaveForm, draw, () => set(page, { caption: 'New' })],
    ['undone', false, leaveForm, draw, () => press(page, 'Control+z')],
    ['read by the page', false, leaveForm, draw, () => read(page, 'board')],
    ['copied', false, leaveForm, draw, copy],
    ['copied without its goal', true, leaveForm, () => field(page, 'Goal').fill('lines:1'), copy],
    ['drawn on after a copy', true, leaveForm, copy, draw],
  ];
  for (const [name, shouldAsk, ...steps] of cases) {
    for (const step of steps) await step();
    assert.equal(await asksBeforeReload(page), shouldAsk, name);
  }
});
