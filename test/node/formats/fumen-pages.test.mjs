// tetris-fumen is the judge of what is read and written.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { decoder, encoder, Field } from 'tetris-fumen';
import { createBot, createGame, readFumenPages, replayToFumen } from 'tetris-game-element/engine';

const sorted = (piece) => piece && { type: piece.type, cells: piece.cells.map(String).sort() };

function decode(fumen) {
  return decoder.decode(fumen).map((page) => ({
    board: page.field.str({ garbage: false }).replaceAll('_', '.').split('\n').filter(Boolean),
    piece: page.operation
      ? sorted({
          type: page.operation.type,
          cells: page
            .mino()
            .positions()
            .map(({ x, y }) => [x, y]),
        })
      : null,
    comment: page.comment,
  }));
}

const read = async (fumen) =>
  (await readFumenPages(fumen)).map(({ board, piece, comment }) => ({ board, piece: sorted(piece), comment }));

test('a page has what is left of its quiz, and the garbage row if any page uses it', async () => {
  const operation = { type: 'T', rotation: 'spawn', x: 4, y: 0 };
  const field = Field.create('', 'XXXX_XXXXX');
  const pages = await readFumenPages(
    encoder.encode([{ field, operation, comment: '#Q=[S](T)JO', flags: { rise: true } }, {}, { comment: 'Done' }]),
  );
  assert.deepEqual(
    pages.map(({ hold, next, garbage }) => [hold, next, garbage]),
    [
      ['S', 'TJO', 'XXXX.XXXXX'],
      ['S', 'JO', '..........'],
      [null, null, '..........'],
    ],
  );
  assert.deepEqual(await readFumenPages('v115@vhAAgH'), [
    { board: [], piece: null, comment: '', hold: null, next: null, garbage: null },
  ]);
});

test('any pages read as tetris-fumen reads them', () => {
  const row = fc.oneof(fc.stringMatching(/^[_IOTSZJLX]{10}$/), fc.stringMatching(/^[_X]{10}$/));
  const page = fc.record(
    {
      field: fc
        .tuple(fc.array(row, { maxLength: 23 }), row)
        .map(([rows, garbage]) => Field.create(rows.join(''), garbage)),
      operation: fc.record({
        type: fc.constantFrom(...'IOTSZJL'),
        rotation: fc.constantFrom('spawn', 'right', 'reverse', 'left'),
        x: fc.integer({ min: 2, max: 7 }),
        y: fc.integer({ min: 2, max: 20 }),
      }),
      comment: fc.oneof(
        fc.string({ unit: 'grapheme' }),
        fc.stringMatching(/^#Q=\[[TIO]?\]\([SZJL]\)[IOTSZJL]{0,6}(;hi)?$/),
      ),
      flags: fc.record({ lock: fc.boolean(), mirror: fc.boolean(), rise: fc.boolean() }, { requiredKeys: [] }),
    },
    { requiredKeys: [] },
  );
  const sparse = fc
    .tuple(page, fc.boolean())
    .map(([all, isBare]) => (isBare ? { operation: all.operation } : { ...all }));
  const property = fc.asyncProperty(fc.array(sparse, { minLength: 1, maxLength: 8 }), async (pages) => {
    const fumen = encoder.encode(pages);
    assert.deepEqual(await read(fumen), decode(fumen));
  });
  return fc.assert(property, { seed: 1984, numRuns: 300 });
});

test('a range chooses the pages', async () => {
  assert.deepEqual(await read('v115@vhCTJJxvB1xB#2:3'), decode('v115@vhCTJJxvB1xB').slice(1));
});

test('a fumen may have 30,000 pages, and no more', async () => {
  const blank = (count) => `v115@${'vhAAgH'.repeat(count)}`;
  assert.equal((await readFumenPages(blank(30_000))).length, 30_000);
  await assert.rejects(readFumenPages(blank(30_001)), /limit of 30,000 pages/);
});

/** Gives the replay, and each piece with the stack before it. */
function play(options, count, playPiece) {
  const game = createGame({ seed: 'fumen', ...options });
  const turns = [];
  let board;
  game.on('piece-lock', (piece) =>
    turns.push({ board, piece: /[BR]/.test(piece.type) ? null : sorted(piece), comment: '' }),
  );
  const bot = createBot(game);
  while (turns.length < count && game.snapshot().status === 'playing') {
    board = game.snapshot().board.map((row) => row.replace(/[BR]/g, 'X'));
    if (playPiece) playPiece(game);
    else bot.playPiece();
  }
  return { replay: game.getReplay(), turns };
}

const drop = (game) => game.tap('hard-drop');

for (const [title, options, count, playPiece, isTelling] of [
  ['a long game', {}, 200, null, (turns) => turns.length === 200],
  ['another rule set', { rules: 'standard', board: 'XXXX..XXXX' }, 40, null, (turns) => turns[0].board.length],
  [
    'bombs and odd pieces',
    { rules: 'bomb', queue: 'OIRTBLRSB' },
    20,
    null,
    (turns) => turns.some(({ piece }) => !piece),
  ],
  ['an emptied well', { mode: 'zen' }, 40, drop, (turns) => turns.slice(1).some(({ board }) => !board.length)],
  ['a lost game', {}, 99, drop, (turns) => turns.length < 99],
]) {
  test(`the fumen of ${title} has each piece and the stack before it`, async () => {
    const { replay, turns } = play(options, count, playPiece);
    assert.ok(isTelling(turns));
    const fumen = await replayToFumen(replay);
    assert.deepEqual(decode(fumen), turns);
    assert.deepEqual(await read(fumen), turns);
  });
}

test('a game without a piece gives its board', async () => {
  const fumen = await replayToFumen(createGame({ board: 'XX..XXXXXX' }).getReplay());
  assert.deepEqual(decode(fumen), [{ board: ['XX..XXXXXX'], piece: null, comment: '' }]);
});

test('what a fumen cannot hold is refused', async () => {
  await assert.rejects(replayToFumen(play({ columns: 6 }, 1, drop).replay), /10 columns, and this game has 6/);
  await assert.rejects(replayToFumen(play({ rows: 40 }, 99, drop).replay), /holds 23 rows.*piece \d+/);
  await assert.rejects(replayToFumen('nonsense'), /^RangeError: Bad replay/);
});
