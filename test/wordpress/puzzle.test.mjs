import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { encoder, Field } from 'tetris-fumen';
import { useSite } from './browser.mjs';
import { publishFromEditor, setting, startPostWithBlock } from './editor.mjs';
import { attributesOfGames, PUZZLE } from './games.mjs';

const VERDICT = '.tetris-game-verdict';
const SOLVED = /can be solved/;
const IMPOSSIBLE = /cannot be solved/;

describe('a puzzle in the block', () => {
  const site = useSite();

  async function startPuzzle() {
    const page = await site.signIn('author');
    const canvas = await startPostWithBlock(page);
    assert.equal(await canvas.locator(VERDICT).count(), 0);
    await setting(page, 'Board').fill(PUZZLE.board);
    await setting(page, 'Queue of pieces').fill(PUZZLE.queue);
    await setting(page, 'Goal').selectOption('lines');
    await setting(page, 'How many').fill('1');

    async function assertVerdict(changes, expected) {
      for (const [label, text] of Object.entries(changes)) await setting(page, label).fill(text);
      assert.match(await canvas.locator(`${VERDICT}:not(.is-checking)`).innerText(), expected);
    }
    return { page, canvas, assertVerdict };
  }

  it('is checked after each change, also as a fumen', async () => {
    const { page, canvas, assertVerdict } = await startPuzzle();
    await assertVerdict({}, SOLVED);
    await assertVerdict({ 'Queue of pieces': 'O' }, IMPOSSIBLE);
    const Board = encoder.encode([{ field: Field.create('XXX____XXX'), comment: '#Q=[](I)' }]);
    await assertVerdict({ Board }, IMPOSSIBLE);
    await assertVerdict({ 'Queue of pieces': '' }, SOLVED);
    await assertVerdict({ Board: 'X<b>' }, /could not be checked\. Bad board/);
    await assertVerdict({ Board: '', 'Queue of pieces': 'I' }, IMPOSSIBLE);

    // Only the shortest drops are tried for a score, which proves nothing.
    await setting(page, 'Goal').selectOption('score');
    await assertVerdict({}, /may still be one/);
    await setting(page, 'Rules').selectOption('bomb');
    await assertVerdict({ 'Queue of pieces': 'R' }, /Set a seed/);
    await assertVerdict({ 'Piece order (seed)': 'a' }, IMPOSSIBLE);

    await setting(page, 'Mode').selectOption('zen');
    assert.equal(await canvas.locator(VERDICT).count(), 0);
  });

  it('never shows the answer for earlier settings, and says when the solver is missing', async () => {
    const { page, canvas, assertVerdict } = await startPuzzle();
    await assertVerdict({}, SOLVED);
    await page.evaluate(() => {
      window.workers = [];
      window.Worker = class {
        postMessage = () => window.workers.push(this);
        terminate = () => (this.isStopped = true);
      };
    });
    for (const [index, queue] of ['O', 'T'].entries()) {
      await setting(page, 'Queue of pieces').fill(queue);
      await page.waitForFunction((at) => window.workers[at], index);
      assert.match(await canvas.locator(VERDICT).innerText(), /Looking/);
    }
    assert.equal(await page.evaluate(() => window.workers[0].isStopped), true);
    await page.evaluate(() => window.workers[1].onerror());
    await assertVerdict({}, /could not be checked/);
  });

  it('is published with a shape and hints, and without the check', async () => {
    const { page, assertVerdict } = await startPuzzle();
    await setting(page, 'Goal').selectOption('shape');
    await setting(page, 'Offer hints').check();
    await assertVerdict({ Board: '', 'Shape to build': 'XX........\nXX........' }, IMPOSSIBLE);
    await assertVerdict({ 'Queue of pieces': 'O' }, SOLVED);

    const post = await site.visit(await publishFromEditor(page));
    assert.deepEqual(await attributesOfGames(post), [{ queue: 'O', goal: 'shape:XX........\nXX........', hints: '' }]);
    assert.doesNotMatch(await post.content(), /solver/);
    await post.locator('tetris-game:state(ready) button.primary').click();
    await post.getByRole('button', { name: 'Show solution' }).click();
    await post.locator('tetris-game:state(over)').waitFor();
  });
});
