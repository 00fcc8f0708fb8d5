// In Node, because tetris-fumen's encoder is CommonJS.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { encoder, Field } from 'tetris-fumen';
import { createGame, readFumen } from 'tetris-game-element/engine';

const BOARD = 'LLL.....SS/LOO....SST/XOO...ZZTT';
const fieldOf = (board, garbage) => Field.create(board.replaceAll('.', '_').replaceAll('/', ''), garbage);
const placing = (type, y, flags) => ({ operation: { type, rotation: 'spawn', x: 4, y }, flags });

const QUIZ = encoder.encode([{ field: fieldOf(BOARD), comment: '#Q=[S](T)IOZ', ...placing('T', 5) }]);
const QUIZ_SETUP = { board: BOARD, queue: 'TIOZ', hold: 'S' };

test("a fumen gives its first page's field and its quiz, as createGame takes them", async () => {
  const setup = await readFumen(QUIZ);
  assert.deepEqual(setup, QUIZ_SETUP);
  assert.deepEqual(createGame(setup).snapshot().board, BOARD.split('/'));
});

test('a fumen without a quiz gives the pieces that its pages lock', async () => {
  const pages = [placing('J', 0), placing('S', 2, { lock: false }), {}, placing('I', 2)];
  assert.deepEqual(await readFumen(encoder.encode(pages)), { board: null, queue: 'JI', hold: null });
});

test('a quiz may have spaces, small letters and no held piece', async () => {
  const fumen = encoder.encode([{ comment: '#Q=[ ](t) i o' }]);
  assert.deepEqual(await readFumen(fumen), { board: null, queue: 'TIO', hold: null });
});

for (const [comment, queue] of [
  ['(T)IO solve it', 'TIO'],
  ['(T)IO is it lost', 'TIO'],
  ['(T)IO I think so', 'TIO'],
  ['(T)IO T-spin', 'TIO'],
  ['(T)IO;SZ', 'TIO'],
  ['(T)IO, STILL', 'TIO'],
  ['(T) I O Solve it', 'TIO'],
  ['(T)IO SZ JL then stop', 'TIOSZJL'],
  ['(t)io solve it', 'TIO'],
  ['(T) solve it', 'T'],
  [`(T)${'I'.repeat(1000)}`, 'T'.padEnd(1000, 'I')],
]) {
  test(`the quiz ${comment.slice(0, 30)} gives its pieces only`, async () => {
    assert.equal((await readFumen(encoder.encode([{ comment: `#Q=[]${comment}` }]))).queue, queue);
  });
}

for (const [comment, played, queue, hold = null] of [
  ['#Q=[](O);#Q=[](S)ZL', '', 'O'],
  ['#Q=[](O);#Q=[](S)ZL', 'O', 'SZL'],
  ['#Q=[](O);#Q=[](S)ZL', 'OZ', 'L', 'S'],
  ['#Q=[](O)T;#Q=[](S);#Q=[J](I)Z;Well done', 'TOS', 'IZ', 'J'],
  ['#Q=[]();#Q=[](S)ZL', '', 'SZL'],
  ['#Q=[](O);as in;#Q=[](S)ZL', 'O', null],
]) {
  test(`the chained quiz ${comment} has ${queue} left after "${played}"`, async () => {
    const pages = [...[...played].map((type, index) => placing(type, 3 * index)), {}];
    pages[0].comment = comment;
    const setup = await readFumen(`${encoder.encode(pages)}#${pages.length}`);
    assert.deepEqual([setup.queue, setup.hold], [queue, hold]);
  });
}

for (const [what, fumen] of Object.entries({
  'one cell': 'v115@bhD8AeE8KeAgH',
  'several rows': 'v115@bhD8AeE8zeAgH',
  'one cell, before some words': 'v115@bhD8AeE8KeAgH Then see page 2',
})) {
  test(`a field's last run may pass its end by ${what}`, async () => {
    assert.equal((await readFumen(fumen)).board, 'XXXX.XXXXX');
  });
}

const ROW = 'XXX....XXX';
for (const [what, pages, board, queue] of [
  ['a title page', [{ comment: 'title' }, { field: fieldOf(ROW), ...placing('I', 0) }], ROW, 'I'],
  ['a picture before its quiz', [{ field: fieldOf(BOARD) }, { field: fieldOf(ROW), comment: '#Q=[](T)' }], ROW, 'T'],
  ['no pieces', [{}, { field: fieldOf(ROW) }, { field: fieldOf(BOARD) }], ROW, null],
  ['a cleared row', [{ field: fieldOf(ROW), ...placing('I', 0) }, placing('T', 0)], ROW, 'IT'],
  ['a second diagram', [placing('T', 0), { field: fieldOf(ROW), ...placing('I', 0) }], null, 'T'],
  ['a mirrored field', [placing('J', 0, { mirror: true }), placing('I', 2)], null, 'J'],
  ['a greyed stack', [placing('I', 0), { field: fieldOf('...XXXX...'), ...placing('T', 1) }], null, 'IT'],
]) {
  test(`a fumen with ${what} starts and ends where its play does`, async () => {
    assert.deepEqual(await readFumen(encoder.encode(pages)), { board, queue, hold: null });
  });
}

test('a range chooses the pages', async () => {
  for (const [range, queue] of Object.entries({ '#2:3': 'IT', '#2': 'IT', '#:2': 'OI', '%232%3A2 easy': 'I' })) {
    assert.equal((await readFumen(`v115@vhCTJJxvB1xB${range}`)).queue, queue, range);
  }
  assert.equal((await readFumen('v115@vhCTJJxvB1xB#2:3')).board, 'OO......../OO........');
});

test('a range that begins inside a quiz gives what is left of it', async () => {
  const fumen = encoder.encode([{ comment: '#Q=[](T)IOS Solve it', ...placing('I', 0) }, placing('O', 1)]);
  assert.deepEqual(await readFumen(`${fumen}#2`), { board: '...IIII...', queue: 'OS', hold: 'T' });
});

test('no sentence after a fumen changes it', () => {
  const words = fc.array(fc.stringMatching(/^[A-Za-u][a-z]{0,8}$/), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(words, async (sentence) => {
    const setup = await readFumen(`v115@bhC8QeAgH ${sentence.join(' ')}`);
    assert.deepEqual(setup, { board: 'XXX.......', queue: null, hold: null });
  });
  return fc.assert(property, { seed: 1984, numRuns: 5000 });
});

test('a field may be 23 rows tall, and its garbage row is left out', async () => {
  const board = ['X.........', ...Array(22).fill('..........')].join('/');
  assert.equal((await readFumen(encoder.encode([{ field: fieldOf(board, 'XXXXXXXXX_') }]))).board, board);
});

for (const [form, text] of Object.entries({
  'a link': `https://example.com/fumen/?${QUIZ}#english.js`,
  'a link to a viewer': `https://example.com/#?d=${QUIZ.replace('v115', 'm115')}&page=2`,
  'percent-escapes': encodeURIComponent(QUIZ),
  'doubled escapes': encodeURIComponent(encodeURIComponent(QUIZ)),
  'line breaks': ` ${QUIZ.replace(/.{3}/g, '$&\r\n ')}`,
  'words after it': `${QUIZ} easy, try it`,
  'line breaks and words': `See ${QUIZ.replace(/.{5}/g, '$&\n')}\nTSD first #2`,
  'words in a form': `${QUIZ}+so+easy`,
  'a numbered title': `${QUIZ} #2 of 5`,
  'invisible breaks': QUIZ.replace(/.{8}/g, '$&\u200b'),
})) {
  test(`a fumen survives ${form}`, async () => {
    assert.deepEqual(await readFumen(text), QUIZ_SETUP);
  });
}

for (const [text, message] of [
  [BOARD, /no mark such as "v115@"/],
  [null, /expected text/],
  ['v115@', /no pages/],
  ['v120@vhAAgH', /version 120/],
  [QUIZ.slice(0, -4), /cut short or damaged/],
  ['v115@vhCTJJ xvB1x', /cut short or damaged/],
  ['v115@bhC8QeAgH\nvhBTJJxv', /cut short or damaged/],
  ['v115@vhCTJJxvB1xB#4', /pages 1 to 3.*#4/],
  ['v115@vhCTJJxvB1xB#3:2', /pages 1 to 3.*#3:2/],
  [QUIZ.padEnd(250_001, 'A'), /limit of 250,000 characters/],
]) {
  test(`a bad fumen is refused with ${message}`, () => assert.rejects(readFumen(text), message));
}

test('a damaged fumen is refused, or gives a game that can be played', () => {
  const edit = fc.tuple(fc.nat(QUIZ.length - 1), fc.stringMatching(/^[\w+/]{0,2}$/));
  const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
    const text = edits.reduce((fumen, [index, part]) => fumen.slice(0, index) + part + fumen.slice(index + 1), QUIZ);
    await readFumen(text).then(createGame, (error) => assert.match(error.message, /^Bad fumen: it /));
  });
  return fc.assert(property, { seed: 1984, numRuns: 2000 });
});
