// The article's boards are read from the page, and what it says of them is put to the engine.
import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { createGame, dealPuzzle, findPlacements, readFumenPages, solve } from '../../../dist/lib/engine.js';
import { PHONE, startSite } from '../../support/pages.mjs';
import { assertHealthy } from './page-checks.mjs';

const gameOn = (board, queue) => createGame({ mode: 'zen', rules: 'guideline', board, queue });
const placeOf = ({ type, cells }) => `${type} ${cells.map(String).sort().join(' ')}`;
const canPlace = (board, piece) =>
  findPlacements(gameOn(board, piece.type)).some((found) => placeOf(found) === placeOf(piece));

/** The cells of board text that have this letter. */
function pieceIn(board, type) {
  const rows = board.split('/').reverse();
  return { type, cells: rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === type ? [[x, y]] : []))) };
}

/** Gives the `line-clear` that the taps make, if any. */
function play(game, actions) {
  let clear;
  const stop = game.on('line-clear', (detail) => (clear = detail));
  for (const action of actions) game.tap(action);
  stop();
  return clear;
}

/** The most points that the next piece can earn by clearing so many rows, or 0 if it cannot. */
function bestPoints(game, count) {
  const placements = findPlacements(game).filter(({ actions }) => !actions.includes('hold'));
  const clears = placements.map(({ actions }) => play(game.clone(), actions));
  return Math.max(0, ...clears.filter((clear) => clear?.count === count).map(({ points }) => points));
}

function place(game, piece) {
  const move = findPlacements(game).find((found) => placeOf(found) === placeOf(piece));
  assert.ok(move, `${placeOf(piece)} is out of reach`);
  play(game, move.actions);
}

const spin = (turn, ...moves) => [turn, ...moves, 'sonic-drop', turn, 'hard-drop'];

const goOn = (page) =>
  page
    .locator('[part=navigation]')
    .getByRole('button', { name: /Next|Skip/ })
    .click();

describe('the article', () => {
  let site, roofs, sides, fumen, answers, drawn, puzzles, printed, text;

  async function openArticle(options) {
    const page = await site.visit(`${site.server.origin}/demo/recipes/article.html`, options);
    await page.getByText('Step 1 of 5').waitFor();
    await page.locator('#steps tetris-diagram').first().waitFor({ state: 'attached' });
    return page;
  }

  before(async () => {
    site = await startSite();
    const page = await openArticle();
    const boardsIn = (part) =>
      page.$$eval(`${part} tetris-diagram`, (all) => all.map((one) => one.getAttribute('board')));
    [roofs, sides, [fumen], answers, printed] = await Promise.all(
      ['#roofs', '#sides', '#opener', '#answers', '.puzzle'].map(boardsIn),
    );
    puzzles = await page.$$eval('tetris-game', (all) =>
      all.map((game) =>
        Object.fromEntries(['goal', 'board', 'queue', 'rows'].map((name) => [name, game.getAttribute(name)])),
      ),
    );
    drawn = await page.$$eval('#answers tetris-diagram', (all) =>
      all.map((one) => one.getAttribute('marks') ?? one.getAttribute('board')),
    );
    // The captions are attributes.
    text = (await page.locator('main').innerHTML()).replace(/\s+/g, ' ');
  });
  afterEach(() => site.closePages());
  after(() => site.close());

  const assertSays = (words, points) => assert.ok(text.includes(`${words} ${points.toLocaleString('en')}`), words);

  it('gives the points that the game gives', () => {
    const [none, one] = roofs.map((board) => bestPoints(gameOn(board, 'T'), 2));
    for (const words of ['two rows earn', 'A double earns']) assertSays(words, none);
    for (const words of ['and they earn', 'A T-spin earns']) assertSays(words, one);
    assertSays('four rows earn', bestPoints(gameOn(`X........./${'XXXXXXXXX./'.repeat(4)}`, 'I'), 4));

    // The Z roofs a second slot, and keeps a combo out of the figure.
    const game = gameOn('.X......../X...XXXXXX/XX.XXXXXXX/XXX.....XX/XXXX.XXXXX', 'TZT');
    play(game, spin('rotate-cw', 'left', 'left'));
    play(game, ['right', 'right', 'hard-drop']);
    assertSays('half as much again:', bestPoints(game, 2));
  });

  it('is right that two roofs shut the T out', () => {
    assert.equal(bestPoints(gameOn(roofs[2], 'T'), 2), 0);
  });

  it('is right about which way to turn, and the other way fails', () => {
    const [roofOnLeft, roofOnRight] = [roofs[1], puzzles[0].board];
    const isDouble = (board, actions) => play(gameOn(board, 'T'), actions)?.points === 1200;
    const turns = ['rotate-cw', 'rotate-ccw'];
    assert.deepEqual(
      turns.map((turn) => isDouble(roofOnLeft, spin(turn))),
      [true, false],
    );
    assert.deepEqual(
      turns.map((turn) => isDouble(roofOnRight, spin(turn, 'right'))),
      [false, true],
    );
  });

  it('is right that an S or a Z finishes a slot, each on its own side', async () => {
    for (const [board, type, other] of [
      [sides[0], 'S', 'Z'],
      [sides[1], 'Z', 'S'],
    ]) {
      const unfinished = board.replaceAll(type, '.');
      assert.ok(canPlace(unfinished, pieceIn(board, type)));
      assert.equal(bestPoints(gameOn(board, 'T'), 2), 1200);
      assert.equal((await solve({ goal: 't-spin:2', board: unfinished, queue: `${other}T` })).status, 'impossible');
    }
  });

  it('has a fumen that can be played from one bag, and ends in a T-spin double', async () => {
    const pages = await readFumenPages(fumen);
    const pieces = pages.flatMap(({ piece }) => piece ?? []);
    assert.ok(pages.every(({ comment }) => comment));
    assert.equal(
      pieces
        .map(({ type }) => type)
        .sort()
        .join(''),
      'IJLOSTZ',
    );

    const game = gameOn(null, pieces.map(({ type }) => type).join(''));
    for (const piece of pieces.slice(0, -1)) place(game, piece);
    assert.equal(`shape:${game.snapshot().board.join('/')}`, puzzles[2].goal);
    assert.equal(play(game, spin('rotate-ccw', 'left', 'left')).points, 1200);
    assert.deepEqual(game.snapshot().board, pages.at(-1).board);
  });

  it('is right that the first seven pieces are all different', () => {
    for (const seed of [1, 2, 3]) {
      const { piece, next } = createGame({ mode: 'zen', rules: 'guideline', seed, previews: 6 }).snapshot();
      assert.equal(new Set([piece.type, ...next]).size, 7);
    }
  });

  it('is right that the Z needs the I, and the J the Z', () => {
    const opener = answers[2];
    assert.equal(canPlace(opener.replace(/[IZJ]/g, '.'), pieceIn(opener, 'Z')), false);
    assert.equal(canPlace(opener.replace(/[ZJ]/g, '.'), pieceIn(opener, 'J')), false);
  });

  it('is right that only one side works for the O', async () => {
    const game = createGame(puzzles[1]);
    play(game, ['right', 'right', 'hard-drop']);
    assert.equal(game.snapshot().board[1], 'X.....OOXX');
    const board = game.snapshot().board.join('/');
    assert.equal((await solve({ ...puzzles[1], board, queue: 'ZT' })).status, 'impossible');
  });

  it('prints the same puzzles, and the answers that the solver gives', async () => {
    assert.equal(puzzles.length, 4);
    for (const [index, puzzle] of puzzles.slice(0, 3).entries()) {
      assert.equal(printed[index], puzzle.board ?? undefined);
      const { moves } = await solve(puzzle, { timeLimit: 60_000 });
      const pieces = [...puzzle.queue].map((type) => pieceIn(drawn[index], type));
      assert.deepEqual(moves.map(placeOf).sort(), pieces.map(placeOf).sort());
    }
  });

  it('names keys that solve the first puzzle', async () => {
    const page = await openArticle();
    await goOn(page);
    const game = page.locator('tetris-game').first();
    await game.getByRole('button', { name: 'Start' }).click();
    for (const key of ['x', 'z', 'z', 'ArrowRight']) await page.keyboard.press(key);
    await page.keyboard.down('ArrowDown');
    await page.waitForFunction(() =>
      document
        .querySelector('tetris-game')
        .snapshot()
        .piece.cells.some(([, y]) => y === 0),
    );
    await page.keyboard.up('ArrowDown');
    for (const key of ['z', 'Space']) await page.keyboard.press(key);
    await game.getByRole('button', { name: 'Next' }).press('Enter');
    await page.getByText('Step 3 of 5').waitFor();
    await page.reload();
    await page.getByText('Step 3 of 5').waitFor();
  });

  it('ends in a drill of the same opener, whose bags differ and can be solved', async () => {
    const drill = puzzles[3];
    assert.equal(drill.goal, `${puzzles[2].goal} then t-spin:2`);
    const queues = new Set();
    for (const seed of [1, 2, 3]) {
      const dealt = await dealPuzzle({ ...drill, seed });
      const game = createGame(dealt);
      const { moves } = await solve(dealt, { timeLimit: 60_000 });
      const clears = moves.map(({ actions }) => play(game, actions));
      assert.equal(clears.at(-1).points, 1200);
      queues.add(String(dealt.queue));
    }
    assert.equal(queues.size, 3);
  });

  it('has every step and no game on paper', async () => {
    const page = await openArticle();
    await page.emulateMedia({ media: 'print' });
    for (const { comment } of await readFumenPages(fumen)) await page.locator('#steps').getByText(comment).waitFor();
    assert.equal(await page.locator('tetris-game:visible').count(), 0);
    assert.equal(await page.locator(':is(.puzzle, #answers) tetris-diagram:visible').count(), 5);
    assert.equal(await page.locator('tetris-lesson h2:visible').count(), 5);
  });

  for (const colorScheme of ['light', 'dark']) {
    it(`is healthy on a ${colorScheme} phone, with hints for each puzzle`, async () => {
      const page = await openArticle({ ...PHONE, colorScheme });
      for (const game of await page.locator('tetris-game').all()) {
        await goOn(page);
        await game.getByRole('button', { name: 'Hint' }).click();
        await game.getByText('the dots').first().waitFor();
      }
      assert.equal(await page.locator('.paper:visible').count(), 0);
      await assertHealthy(page);
    });
  }
});
