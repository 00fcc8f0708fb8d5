import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { editorField, expectVerdict, loadText, pressInWell } from '../support/drawing.mjs';
import { useSite } from './browser.mjs';
import { BLOCK, canvasOf, draw, openPanels, publishFromEditor, setting, startPostWithBlock } from './editor.mjs';
import { attributesOfGames, fetchedFiles, gameBlock, PUZZLE } from './games.mjs';

const settingsOf = (page) =>
  page.evaluate(() => JSON.parse(JSON.stringify(window.wp.data.select('core/block-editor').getBlocks()[0].attributes)));

describe('a puzzle in the block', () => {
  const site = useSite();

  async function openPost(settings) {
    const { id } = await site.save('posts', { title: 'A post', content: gameBlock(settings) });
    const page = await site.signIn('administrator');
    await page.goto(`/wp-admin/post.php?post=${id}&action=edit`);
    await (await canvasOf(page)).locator(BLOCK).click();
    await openPanels(page);
    return page;
  }

  it('is judged by the editor, under the rules of the block, and keeps a pattern and several goals', async () => {
    const page = await openPost({ ...PUZZLE, rules: 'guideline' });
    await draw(page, async (editor) => {
      assert.equal(await editor.evaluate(({ rules }) => rules), 'guideline');
      await expectVerdict(editor, 'It can be solved.');
      await editorField(editor, 'Queue').fill('[IO]');
      await expectVerdict(editor, '1 of 2');
      await editorField(editor, 'Goal').fill('lines:1 or t-spin:2');
    });
    assert.equal(await setting(page, 'Goal').inputValue(), 'lines:1 or t-spin:2');
    const post = await site.visit(await publishFromEditor(page));
    const expected = { ...PUZZLE, rules: 'guideline', queue: '[IO]', goal: 'lines:1 or t-spin:2' };
    assert.deepEqual(await attributesOfGames(post), [expected]);
    await post.locator('tetris-game:state(ready)').waitFor();
  });

  it('changes only what the author changes, and keeps a board that cannot be read', async () => {
    for (const board of ['x_________\n###____###', 'XX?&lt;b&gt;']) {
      const saved = { board, queue: 'i, o', goal: 'Lines: 1' };
      const page = await openPost(saved);
      await draw(page, async (editor) => {
        assert.deepEqual(await settingsOf(page), saved);
        await editorField(editor, 'Hold').fill('T');
        if (board.includes('?'))
          assert.equal(await editorField(editor, 'Paste a board, fumen or tag').inputValue(), 'XX?<b>');
      });
      assert.deepEqual(await settingsOf(page), { ...saved, hold: 'T' });
    }
  });

  it('keeps its keys from the block editor, and takes the width of a pasted board', async () => {
    const page = await openPost({ seed: 'a' });
    await draw(page, async (editor) => {
      await pressInWell(editor, 'x', 'ArrowRight', 't', 'Delete', 'Control+z');
      assert.deepEqual(await settingsOf(page), { seed: 'a', board: 'XT........' });
      await pressInWell(editor, 'Tab');
      assert.equal(await editor.locator(':focus:not([part=well])').count(), 1);
      await loadText(editor, 'XX..XX');
    });
    assert.deepEqual(await settingsOf(page), { seed: 'a', board: 'XX..XX', columns: 6 });
  });

  it('takes the board as text if the editor does not load', async () => {
    const page = await openPost({ board: 'X' });
    await page.route('**/loader.js', (route) => route.abort());
    await page.getByRole('button', { name: 'Draw the board' }).click();
    await page.getByLabel('The editor did not load').fill(PUZZLE.board);
    assert.deepEqual(await settingsOf(page), { board: PUZZLE.board });
  });

  it('is published with a shape and hints, and without the editor', async () => {
    const page = await site.signIn('author');
    await startPostWithBlock(page);
    await setting(page, 'Offer hints').check();
    await setting(page, 'Goal').selectOption('shape');
    await draw(page, async (editor) => {
      await loadText(editor, 'OO......../OO........');
      await editor.getByRole('button', { name: 'Shape as goal' }).click();
      await editorField(editor, 'Queue').fill('O');
    });

    const post = await site.visit(await publishFromEditor(page));
    assert.deepEqual(await attributesOfGames(post), [{ queue: 'O', goal: 'shape:OO......../OO........', hints: '' }]);
    await post.locator('tetris-game:state(ready) button.primary').click();
    await post.getByRole('button', { name: 'Show solution' }).click();
    await post.locator('tetris-game:state(over)').waitFor();
    assert.doesNotMatch(String(await fetchedFiles(post)), /editor/);
  });
});
