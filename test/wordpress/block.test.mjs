import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { manifest } from '../../scripts/generate/manifest.mjs';
import { loadText } from '../support/drawing.mjs';
import { switchOn, useSite } from './browser.mjs';
import {
  BLOCK,
  canvasOf,
  draw,
  FRAME,
  inspector,
  openPanels,
  publishFromEditor,
  setting,
  startPostWithBlock,
} from './editor.mjs';
import { attributesOfGames, AWKWARD_TEXT, gameBlock, PUZZLE, solvePuzzle } from './games.mjs';

describe('the block', () => {
  const site = useSite();

  for (const role of ['administrator', 'author']) {
    it(`publishes what an ${role} has set, as text, and it plays`, async () => {
      const page = await site.signIn(role);
      await startPostWithBlock(page);
      await draw(page, (editor) => loadText(editor, PUZZLE.board.replace('/', '\n')));
      const typed = {
        'Piece order (seed)': AWKWARD_TEXT,
        'Previews of next pieces': '0',
        'Queue of pieces': PUZZLE.queue,
      };
      for (const [label, text] of Object.entries(typed)) await setting(page, label).fill(text);
      await setting(page, 'Goal').selectOption('lines');
      await setting(page, 'How many').fill('1');
      await setting(page, 'Theme').selectOption('light');
      await setting(page, 'Sound').check();

      const post = await site.visit(await publishFromEditor(page));
      const expected = { ...PUZZLE, seed: AWKWARD_TEXT, previews: '0', theme: 'light', sound: '' };
      assert.deepEqual(await attributesOfGames(post), [expected]);
      await solvePuzzle(post);

      await page.reload();
      await (await canvasOf(page)).locator(BLOCK).click();
      await openPanels(page);
      assert.equal(await setting(page, 'Piece order (seed)').inputValue(), AWKWARD_TEXT);
    });
  }

  it('has a setting for each attribute in the manifest, which can be translated', async () => {
    execFileSync('php', [`${process.env.WORDPRESS_ROOT}/translate.php`]);
    const page = await site.signIn('author');
    await switchOn(page, 'translated');
    await startPostWithBlock(page);
    const { attributes, cssProperties } = manifest().modules[0].declarations.find(
      ({ tagName }) => tagName === 'tetris-game',
    );
    const { panels, colors, pictures } = await page.evaluate(() => JSON.parse(JSON.stringify(window.tetrisGameBlock)));
    assert.deepEqual(
      Object.values(panels)
        .flatMap(({ fields = {} }) => Object.keys(fields))
        .sort(),
      ['lang', ...attributes.map(({ name }) => name)].sort(),
    );
    assert.deepEqual(
      ['font', ...Object.keys(colors), ...Object.keys(pictures).map((name) => `image-${name}`)].sort(),
      cssProperties.map(({ name }) => name.replace('--tetris-', '')).sort(),
    );
    for (const label of ['Mode', 'Goal', 'Rules', 'Theme', 'Touch controls']) {
      const choices = await setting(page, `«${label}»`).locator('option').allTextContents();
      assert.match(choices.join(''), /^(«[^«»]+»){4,}$/);
    }

    const parts =
      '.block-editor-block-card__title, .block-editor-block-card__description, h2 button, .tetris-game-fields :is(p, label, button)';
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

    await setting(page, 'Save progress as (storage key)').fill('scores');
    await setting(page, 'Skip the start screen (autostart)').check();
    await setting(page, 'Take the keyboard at once (autofocus)').check();
    await setting(page, 'Sound').check();
    await canvas.locator(BLOCK).click();
    await page.keyboard.press('Enter');
    await canvas.locator('[data-type="core/paragraph"]').waitFor();
    const preview = await game.evaluate(({ status, storageKey, sound, autofocus }) => ({
      status,
      storageKey,
      sound,
      autofocus,
    }));
    assert.deepEqual(preview, { status: 'ready', storageKey: null, sound: false, autofocus: false });

    // The tablet view is a frame in every release.
    await page.getByRole('button', { name: /^(Preview|View)$/ }).click();
    await page.getByRole('menu').getByText('Tablet', { exact: true }).click();
    await page.frameLocator(FRAME).locator('tetris-game:state(ready) tetris-board canvas').first().waitFor();
  });

  it('opens a post that holds only settings as valid, and saves it unchanged', async () => {
    const content = gameBlock({ seed: 'a', queue: 'I', goal: 'Lines: 4' });
    const { id } = await site.save('posts', { title: 'A post', content });
    const page = await site.signIn('administrator');
    await page.goto(`/wp-admin/post.php?post=${id}&action=edit`);
    await (await canvasOf(page)).locator(BLOCK).click();
    assert.equal(await setting(page, 'Goal').inputValue(), 'Lines: 4');
    const opened = await page.evaluate(() => {
      const [block] = window.wp.data.select('core/block-editor').getBlocks();
      return [block.isValid, window.wp.blocks.serialize(block)];
    });
    assert.deepEqual(opened, [true, content]);
  });

  it('drops unknown settings and those of the wrong type', async () => {
    const url = await site.publish(gameBlock({ onclick: 'go()', seed: ['a'], menu: false, mode: 'zen' }));
    assert.deepEqual(await attributesOfGames(await site.visit(url)), [{ mode: 'zen' }]);
  });
});
