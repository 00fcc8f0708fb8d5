// Each reader refuses a text that is over its limit. test/fuzz/node/memory.test.mjs tries those that are within it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pack, contentOf, writeReplay } from '../../support/headless-replays.mjs';
import { commentPage, READERS, refusalOf, source, textsFor } from '../../support/readers.mjs';

const { createGame, readPlayablePages, readBoardPages, verifyMatch, verifyReplay } = source;
const errorFor = (options) => verifyReplay(writeReplay({ options: { seed: 'test', ...options } }), {}).error;

for (const reader of READERS.filter(({ limit }) => limit)) {
  const limit = reader.limit.toLocaleString('en');
  test(`${reader.name} has a limit of ${limit} characters`, async () => {
    const [sample] = textsFor(reader, 0, 1);
    assert.equal(await refusalOf(reader.read, sample.padEnd(reader.limit)), null);
    assert.match(
      await refusalOf(reader.read, `${sample} `.padEnd(reader.limit + 9, 'x')),
      new RegExp(`${limit} characters`),
    );
  });
}

test('a long header is refused before any field is read', () => {
  const tooLong = 'Bad replay: its header is longer than the limit of 10,000 bytes.';
  assert.equal(errorFor({ timeLimit: `1${' '.repeat(24_000)}1` }), tooLong);
  assert.equal(errorFor({ board: `X${'\u0301\u0316'.repeat(48_000)}` }), tooLong);
  assert.equal(verifyMatch(pack(contentOf({ options: { seed: ' '.repeat(10_000) } }), 'TGM')).error, tooLong);
});

test('a field of a header has the limit of its option', () => {
  assert.match(errorFor({ timeLimit: `1${' '.repeat(1000)}1` }), /Bad timeLimit.*limit of 1,000 characters/);
  assert.match(verifyReplay(writeReplay({ time: '0'.repeat(1001) })).error, /time is.*limit of 1,000 characters/);
});

test('the largest header that a game writes is read', () => {
  const board = `${'X'.repeat(23)}./`.repeat(43);
  const options = { seed: '\u0001'.repeat(200), columns: 24, rows: 40, board, goal: `shape:${board}` };
  assert.ok(verifyReplay(createGame({ ...options, queue: 'T'.repeat(1000) }).getReplay()).ok);
});

test('a board with a long run of combining marks is refused for its first odd cell', () => {
  assert.throws(() => createGame({ board: `X${'\u0301\u0316'.repeat(48_000)}` }), /row 1 has "\p{Mark}"/u);
});

test('a diagram may have any line ends between its rows', () => {
  for (const end of '\r\n\u2028') {
    const [{ board }] = readBoardPages(`XX..XXXXXX${end.repeat(200_000)}XXX.XXXXXX`);
    assert.deepEqual(board, ['XX..XXXXXX', 'XXX.XXXXXX']);
  }
});

test('a comment with long gaps in its brackets is a quiz only if they close', () => {
  const gap = ' '.repeat(2000);
  const nextOf = (comment) => readPlayablePages(`v115@${commentPage(comment)}`)[0].next;
  assert.deepEqual([nextOf(`#Q=[${gap}](${gap})IO`), nextOf(`#Q=[${gap}](${gap}!IO`)], ['IO', '']);
});

test('a message has at most 1,000 characters and 10 placeholders', () => {
  for (const { messages } of [source.GAME_SETTINGS, source.DIAGRAM_SETTINGS]) {
    assert.ok(messages.read({ row: '{cells}'.repeat(10).padEnd(1000) }));
    assert.throws(() => messages.read({ row: 'x'.repeat(1001) }), /limit of 1,000 characters/);
    assert.throws(() => messages.read({ row: '{cells}'.repeat(11) }), /10 placeholders/);
  }
});

test('copies of a game each use up and add to the garbage by themselves', () => {
  const holesAfterDrop = (game) => {
    game.tap('hard-drop');
    return game.snapshot().board.flatMap((row) => (row.includes('X') ? row.indexOf('.') : []));
  };
  const game = createGame({ mode: 'zen', rows: 40 });
  game.addGarbage(7, 0);
  game.addGarbage(2, 1);
  game.tap('hard-drop');
  const copy = game.clone();
  game.addGarbage(1, 2);
  copy.addGarbage(2, 3);
  assert.deepEqual([holesAfterDrop(game).join(''), holesAfterDrop(copy).join('')], ['0000000112', '00000001133']);
});
