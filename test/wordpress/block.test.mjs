import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { manifest } from '../../scripts/lib/manifest.mjs';
import { useSite } from './browser.mjs';
import { attributesOfGames, AWKWARD_TEXT, BLOCK_NAME, gameBlock, PUZZLE, solvePuzzle } from './games.mjs';

const BLOCK = `[data-type="${BLOCK_NAME}"]`;
const inspector = (page) => page.locator('.block-editor-block-inspector');
const setting = (page, label) => inspector(page).getByLabel(label, { exact: true });

async function publishFromEditor(page) {
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  const panel = page.locator('.editor-post-publish-panel');
  await panel.getByRole('button', { name: 'Publish', exact: true }).click();
  return panel.getByRole('link', { name: 'View Post' }).getAttribute('href');
}

describe('the block', () => {
  const site = useSite();

  async function startPostWithBlock(role = 'author') {
    const page = await site.signIn(role);
    await page.goto('/wp-admin/post-new.php');
    await page.getByRole('textbox', { name: 'Add title' }).fill('A puzzle');
    await page.keyboard.press('Enter');
    await page.locator('[data-type="core/paragraph"]').pressSequentially('/tetris');
    await page.getByRole('option', { name: 'Tetris' }).click();
    await page.locator('tetris-game:state(ready)').waitFor();
    return page;
  }

  for (const role of ['administrator', 'author']) {
    it(`publishes what an ${role} has set, as text, and it plays`, async () => {
      const page = await startPostWithBlock(role);
      const board = PUZZLE.board.replace('/', '\n');
      const typed = { Seed: AWKWARD_TEXT, Previews: '0', Board: board, Queue: PUZZLE.queue, Goal: PUZZLE.goal };
      for (const [label, text] of Object.entries(typed)) await setting(page, label).fill(text);
      await setting(page, 'Theme').selectOption('light');
      await setting(page, 'Sound').check();

      const post = await site.visit(await publishFromEditor(page));
      const expected = { ...PUZZLE, board, seed: AWKWARD_TEXT, previews: '0', theme: 'light', sound: '' };
      assert.deepEqual(await attributesOfGames(post), [expected]);
      await solvePuzzle(post);

      await page.reload();
      await page.locator(BLOCK).click();
      assert.equal(await setting(page, 'Seed').inputValue(), AWKWARD_TEXT);
    });
  }

  it('has a setting for each attribute in the manifest', async () => {
    const page = await startPostWithBlock();
    const { attributes } = manifest().modules[0].declarations.find(({ tagName }) => tagName === 'tetris-game');
    const labels = await inspector(page).locator('label').allTextContents();
    assert.deepEqual(
      labels.map((label) => label.toLowerCase().replaceAll(' ', '-')).sort(),
      attributes.map(({ name }) => name).sort(),
    );
    const choices = await setting(page, 'Touch controls').locator('option').allTextContents();
    assert.deepEqual(choices, ['Default', 'auto', 'on', 'off']);
  });

  it('previews a setting at once, and the default when it is cleared', async () => {
    const page = await startPostWithBlock();
    const level = () => page.locator('tetris-game').evaluate((game) => game.level);
    await setting(page, 'Start level').fill('7');
    assert.equal(await level(), 7);
    await setting(page, 'Start level').fill('');
    assert.equal(await level(), 1);
  });

  it('has a preview that does not start, store or take the keys', async () => {
    const page = await startPostWithBlock();
    await setting(page, 'Storage key').fill('scores');
    await setting(page, 'Autostart').check();
    await setting(page, 'Sound').check();
    await page.locator(BLOCK).click();
    await page.keyboard.press('Enter');
    await page.locator('[data-type="core/paragraph"]').waitFor();

    const preview = await page
      .locator('tetris-game')
      .evaluate(({ status, storageKey, sound }) => ({ status, storageKey, sound }));
    assert.deepEqual(preview, { status: 'ready', storageKey: null, sound: false });
  });

  it('has a preview when the canvas is an iframe', async () => {
    const page = await startPostWithBlock();
    await page.getByRole('button', { name: 'Preview', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Tablet' }).click();
    const game = page.frameLocator('[name="editor-canvas"]').locator('tetris-game:state(ready)');
    await game.locator('tetris-board canvas').first().waitFor();
    await setting(page, 'Start level').fill('7');
    assert.equal(await game.evaluate(({ level }) => level), 7);
  });

  it('drops unknown settings and those of the wrong type', async () => {
    const url = await site.publish(gameBlock({ onclick: 'go()', seed: ['a'], menu: false, mode: 'zen' }));
    assert.deepEqual(await attributesOfGames(await site.visit(url)), [{ mode: 'zen' }]);
  });
});
