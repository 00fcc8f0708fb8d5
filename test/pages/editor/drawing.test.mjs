import assert from 'node:assert/strict';
import { test } from 'node:test';
import fumen from 'tetris-fumen';
import { button } from '../../support/page-queries.mjs';
import { PHONE } from '../../support/pages.mjs';
import { drag, field, pasteText, placeOf, press, read, seen, useEditor, wellOf } from './support.mjs';

const open = useEditor();

test('keys paint, empty, mark, undo and redo, and the cursor and the board are spoken', async () => {
  const page = await open();
  await press(page, 'Tab', 't', 'ArrowRight', 'X', 'ArrowUp', 'i', 'Delete', '3');
  assert.equal(await read(page, 'board'), 'TX........');
  assert.equal(await read(page, 'marks'), '.3......../..........');
  await seen(page, 'Column 2, row 2: Empty, Number 3');
  await seen(page, /Row 1: 1 T, 1 grey, 8 empty\. Row 2, column 2: 3/);
  await press(page, 'Control+z', 'Control+z');
  assert.equal(await read(page, 'board'), '.I......../TX........');
  await press(page, 'Control+y');
  assert.equal(await read(page, 'board'), 'TX........');
  assert.equal(await page.evaluate(() => window.inputs), 8);
  assert.deepEqual(page.problems, []);
});

test('an edit after an undo cannot be wiped out by redo', async () => {
  const page = await open();
  await press(page, 'Tab', 't', 'Control+z', 'ArrowRight', 's', 'Control+y');
  assert.equal(await read(page, 'board'), '.S........');
});

test('a quick drag leaves no gaps and is one edit, and one from its own colour erases', async () => {
  const page = await open();
  await drag(page, [0, 0], [8, 0], [8, 1]);
  assert.equal(await read(page, 'board'), '........X./XXXXXXXXX.');
  await drag(page, [1, 0], [2, 0]);
  assert.equal(await read(page, 'board'), '........X./X..XXXXXX.');
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  assert.equal(await read(page, 'board'), '');
});

test('a finger paints without scrolling the page, and every control fits a phone', async () => {
  const page = await open('', PHONE);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', await placeOf(page, 0, 0));
  for (const row of [1, 2, 3]) await touch('touchMove', await placeOf(page, 0, row));
  await touch('touchEnd');
  assert.equal(await read(page, 'board'), Array(4).fill('X.........').join('/'));
  assert.deepEqual(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth]), [0, 320]);
  const misfits = await page
    .locator('button:visible, input, textarea:visible')
    .evaluateAll((controls) =>
      controls
        .map((control) => control.getBoundingClientRect().toJSON())
        .filter((box) => box.width < 44 || box.height < 44 || box.right > 320),
    );
  assert.deepEqual(misfits, []);
});

test('whole pieces are placed, and the page after a piece in play has it locked', async () => {
  const page = await open('board="XXXX....XX"');
  await button(page, 'Pieces').click();
  await button(page, 'I').click();
  await button(page, 'Rotate').click();
  await drag(page, [3, 5], [0, 3]);
  assert.equal(await read(page, 'board'), `${'I........./'.repeat(4)}XXXX....XX`);
  await button(page, 'In play').click();
  await button(page, 'Rotate').click();
  await drag(page, [2, 0]);
  await seen(page, 'The piece does not fit there.');
  await drag(page, [5, 0]);
  await button(page, 'Add page').click();
  await field(page, 'Comment').fill('Cleared');
  const [first, second] = fumen.decoder.decode(await read(page, 'board'));
  assert.deepEqual([first.operation.type, first.comment, second.comment], ['I', '', 'Cleared']);
  assert.equal(second.field.str({ garbage: false }), Array(4).fill('I_________').join('\n'));
  await button(page, 'Remove page').click();
  await seen(page, 'Page 1 of 1');
  await button(page, 'Undo').click();
  await seen(page, 'Page 2 of 2');
});

test('mirror flips the board, the marks, the pieces and a shape', async () => {
  const page = await open('board="JJ.." marks="..S1" hold="L" queue="[SJ]p2" goal="shape:JJS."');
  await button(page, 'Mirror').click();
  const values = await Promise.all(['board', 'marks', 'hold', 'queue', 'goal'].map((name) => read(page, name)));
  assert.deepEqual(values, ['..LL', '1Z..', 'J', '[ZL]p2', 'shape:.ZLL']);
});

test('a paste loads, and bad text changes nothing and says why', async () => {
  const page = await open('queue="T"');
  await wellOf(page).focus();
  await pasteText(page, '⬛⬛🟪⬛\n⬛🟪🟪🟪');
  await seen(page, 'Loaded.');
  await pasteText(page, 'XXXX/XXQX');
  await seen(page, /Nothing was changed\. Bad board: row 2 has "Q"/);
  assert.deepEqual(
    [await read(page, 'board'), await read(page, 'columns'), await read(page, 'queue')],
    ['..T./.TTT', 4, 'T'],
  );
  await field(page, 'Paste a board, fumen or tag').focus();
  await pasteText(page, '<tetris-game board="X........." queue="*p2" goal="pc"></tetris-game>');
  await page.waitForFunction(() => document.querySelector('tetris-editor').goal === 'perfect-clear');
  await button(page, 'Undo').click();
  assert.equal(await read(page, 'board'), '..T./.TTT');
});

test('a field keeps bad text, names the cause, and changes nothing', async () => {
  const page = await open('board="X..." queue="TI"');
  await field(page, 'Queue').fill('T[SZ');
  await press(page, 'Tab');
  await seen(page, /the "\[" at character 2 is never closed/);
  assert.deepEqual([await read(page, 'queue'), await field(page, 'Queue').inputValue()], ['TI', 'T[SZ']);
  await field(page, 'Comment').fill('Too narrow');
  await press(page, 'Tab');
  await seen(page, /Comments and pieces in play need a fumen/);
  await button(page, 'Fumen').click();
  await seen(page, /^A fumen holds only 10 columns/);
  assert.equal(await page.evaluate(() => window.inputs), 0);
});

test('bad text that is typed key by key leaves the value as it was', async () => {
  const page = await open('queue="SZ"');
  await field(page, 'Queue').selectText();
  await page.keyboard.type('T[I');
  await press(page, 'Tab');
  await seen(page, /never closed/);
  assert.deepEqual([await read(page, 'queue'), await field(page, 'Queue').inputValue()], ['SZ', 'T[I']);
});

test('a copied tag shows the caption as text', async () => {
  const page = await open('board="XX.." marks="..1." goal="pc"', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const caption = '"><img src=x> &amp;';
  await field(page, 'Caption').fill(caption);
  await button(page, 'Diagram tag').click();
  await seen(page, 'Copied. This format leaves out: Goal.');
  await page.evaluate(async () => document.body.insertAdjacentHTML('beforeend', await navigator.clipboard.readText()));
  await page.locator('tetris-diagram').getByText(caption).waitFor();
  assert.equal(await page.locator('img').count(), 0);
});

test('the solver and the game load only when they are asked for', async () => {
  const page = await open('board="XXXXXX...." queue="[IO]" goal="lines:1"');
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  assert.deepEqual(
    loaded.filter((name) => /\/(game|verdict)-/.test(name)),
    [],
  );
  await button(page, 'Can it be solved?').click();
  await seen(page, 'Queues that can be solved: 1 of 2 (50%).');
  await field(page, 'Queue').fill('O');
  assert.equal(await page.getByText('Queues that can').count(), 0);
  await button(page, 'Can it be solved?').click();
  await seen(page, 'It cannot be solved.');
  await field(page, 'Queue').fill('[IO]');
  await button(page, 'Try it').click();
  await page.waitForFunction(
    () => document.querySelector('tetris-editor').shadowRoot.querySelector('tetris-game')?.status === 'playing',
  );
  await press(page, 'ArrowRight', 'ArrowRight', 'ArrowRight', ' ');
  await page.getByRole('dialog').getByText('Solved!').first().waitFor();
  await button(page, 'Close').click();
  assert.equal(await page.locator('tetris-game').count(), 0);
  assert.equal(await read(page, 'board'), 'XXXXXX....');
  assert.deepEqual(page.problems, []);
});

test('queues that the solver had no time for are left out of the share', async () => {
  const page = await open('board="XXXXXX...." queue="I,*p4" goal="lines:1"');
  await page.evaluate(() => {
    // Each look at the clock costs the solver a quarter of a second, so its time runs out on any machine.
    let now = performance.now();
    performance.now = () => (now += 250);
  });
  await button(page, 'Can it be solved?').click();
  const verdict = await page.getByText('Not decided').textContent();
  const [solved, total, percent, undecided] = verdict.match(/\d+/g).map(Number);
  assert.deepEqual([solved, percent, total + undecided], [total, 100, 840]);
});
