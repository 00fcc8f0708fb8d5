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
  [QUIZ.padEnd(20_001, 'A'), /limit of 20,000 characters/],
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
