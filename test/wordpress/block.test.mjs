import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { manifest } from '../../scripts/lib/manifest.mjs';
import { switchOn, useSite } from './browser.mjs';
import { attributesOfGames, AWKWARD_TEXT, BLOCK_NAME, gameBlock, PUZZLE, solvePuzzle } from './games.mjs';

const BLOCK = `[data-type="${BLOCK_NAME}"]`;
const FRAME = '[name="editor-canvas"]';
const inspector = (page) => page.locator('.block-editor-block-inspector');
const setting = (page, label) => inspector(page).getByLabel(label, { exact: true });

/** WordPress 6.1 edits in the page itself, and later releases in a frame. */
async function canvasOf(page) {
  await page.locator(`${FRAME}, .editor-post-title`).first().waitFor();
  return (await page.locator(FRAME).count()) ? page.frameLocator(FRAME) : page;
}

async function publishFromEditor(page) {
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  const panel = page.locator('.editor-post-publish-panel');
  await panel.getByRole('button', { name: 'Publish', exact: true }).click();
  return panel.getByRole('link', { name: 'View Post' }).getAttribute('href');
}

describe('the block', () => {
  const site = useSite();

  async function startPostWithBlock(page) {
    await page.goto('/wp-admin/post-new.php');
    const canvas = await canvasOf(page);
    await canvas.getByRole('textbox', { name: 'Add title' }).fill('A puzzle');
    await page.keyboard.press('Enter');
    await canvas.locator('[data-type="core/paragraph"]').pressSequentially('/tetris');
    await page.getByRole('option', { name: 'Tetris' }).click();
    await canvas.locator('tetris-game:state(ready)').waitFor();
    return canvas;
  }

  for (const role of ['administrator', 'author']) {
    it(`publishes what an ${role} has set, as text, and it plays`, async () => {
      const page = await site.signIn(role);
      await startPostWithBlock(page);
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
      await (await canvasOf(page)).locator(BLOCK).click();
      assert.equal(await setting(page, 'Seed').inputValue(), AWKWARD_TEXT);
    });
  }

  it('has a setting for each attribute in the manifest, which can be translated', async () => {
    execFileSync('php', [`${process.env.WORDPRESS_ROOT}/translate.php`]);
    const page = await site.signIn('author');
    await switchOn(page, 'translated');
    await startPostWithBlock(page);
    const { attributes } = manifest().modules[0].declarations.find(({ tagName }) => tagName === 'tetris-game');
    const labels = await inspector(page).locator('label').allTextContents();
    assert.deepEqual(
      labels.map((label) => label.slice(1, -1).toLowerCase().replaceAll(' ', '-')).sort(),
      attributes.map(({ name }) => name).sort(),
    );
    const choices = await setting(page, '«Touch controls»').locator('option').allTextContents();
    assert.deepEqual(choices, ['«Default»', '«auto»', '«on»', '«off»']);

    const parts = '.block-editor-block-card__title, .block-editor-block-card__description, h2 button, [id$=__help]';
    const texts = await inspector(page).locator(parts).allTextContents();
    // The Advanced panel is WordPress's own.
    assert.deepEqual(
      texts.filter((text) => !/^«.*»$/.test(text)),
      ['Advanced'],
    );
    assert.ok(texts.length > attributes.length);
  });

  it('has a preview that follows the settings, and does not start, store or take the keys', async () => {
    const page = await site.signIn('author');
    const canvas = await startPostWithBlock(page);
    const game = canvas.locator('tetris-game');
    await setting(page, 'Start level').fill('7');
    assert.equal(await game.evaluate(({ level }) => level), 7);
    await setting(page, 'Start level').fill('');
    assert.equal(await game.evaluate(({ level }) => level), 1);

    await setting(page, 'Storage key').fill('scores');
    await setting(page, 'Autostart').check();
    await setting(page, 'Sound').check();
    await canvas.locator(BLOCK).click();
    await page.keyboard.press('Enter');
    await canvas.locator('[data-type="core/paragraph"]').waitFor();
    const preview = await game.evaluate(({ status, storageKey, sound }) => ({ status, storageKey, sound }));
    assert.deepEqual(preview, { status: 'ready', storageKey: null, sound: false });

    // The tablet view is a frame in every release.
    await page.getByRole('button', { name: /^(Preview|View)$/ }).click();
    await page.getByRole('menu').getByText('Tablet', { exact: true }).click();
    await page.frameLocator(FRAME).locator('tetris-game:state(ready) tetris-board canvas').first().waitFor();
  });

  it('drops unknown settings and those of the wrong type', async () => {
    const url = await site.publish(gameBlock({ onclick: 'go()', seed: ['a'], menu: false, mode: 'zen' }));
    assert.deepEqual(await attributesOfGames(await site.visit(url)), [{ mode: 'zen' }]);
  });
});
