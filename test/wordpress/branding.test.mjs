import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button } from '../support/page-queries.mjs';
import { useSite } from './browser.mjs';
import { canvasOf, inspector, publishFromEditor, setting, startPostWithBlock } from './editor.mjs';
import { attributesOfGames, AWKWARD_TEXT, gameBlock, PUZZLE, solvePuzzle } from './games.mjs';

const propertyOf = (game, name) => game.evaluate(({ style }, key) => style.getPropertyValue(`--tetris-${key}`), name);

async function uploadPicture(page, label) {
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 32, height: 32 } });
  await button(inspector(page), label).click();
  const library = page.locator('.media-modal:visible');
  await library.locator('input[type=file]').setInputFiles({ name: 'tile.png', mimeType: 'image/png', buffer });
  await library.locator('.attachment.selected:not(.uploading)').waitFor();
  await button(library, 'Select').click();
}

describe("an owner's own game", () => {
  const site = useSite();

  it('is built by an author in the sidebar, and published whole', async () => {
    const page = await site.signIn('author');
    const canvas = await startPostWithBlock(page);
    await setting(page, 'Goal').selectOption('score');
    await setting(page, 'Language').selectOption('de');
    await setting(page, 'Change another text').selectOption('resume');
    const typed = {
      'How many': '500',
      'Time limit': '1:30',
      'Width in columns': '12',
      'Height in rows': '16',
      'Start button': AWKWARD_TEXT,
      Resume: 'On',
      'Link to another page': 'javascript:go({replay})',
    };
    for (const [label, text] of Object.entries(typed)) await setting(page, label).fill(text);
    await inspector(page).getByText('This link is not used.').waitFor();
    await setting(page, 'Link to another page').fill('/play?a=1&replay={replay}');
    await setting(page, 'Fall speed (gravity)').pressSequentially('0.05');
    await setting(page, 'Take the keyboard at once (autofocus)').check();

    await button(inspector(page), 'Main button and highlights').click();
    await page.locator('.tetris-game-palette .components-circular-option-picker__option').first().click();
    await page.keyboard.press('Escape');
    await uploadPicture(page, 'Behind the playing field');
    await canvas.locator('tetris-game[style*="/tile"]').waitFor();
    const accent = await propertyOf(canvas.locator('tetris-game'), 'accent');
    assert.match(accent, /^#/);

    for (const screen of ['Start screen', 'Pause screen', 'Result screen']) {
      await canvas
        .locator('tetris-game')
        .locator('../..')
        .click({ position: { x: 20, y: 100 } });
      const panel = button(inspector(page), 'Your own content');
      if ((await panel.getAttribute('aria-expanded')) === 'false') await panel.click();
      await button(inspector(page), screen).click();
      await canvas.locator('.tetris-game-screen-editor', { hasText: screen }).locator('p').fill(`${screen} <b>`);
    }

    const post = await site.visit(await publishFromEditor(page));
    const game = post.locator('tetris-game');
    const [{ style, ...attributes }] = await attributesOfGames(post);
    assert.deepEqual(attributes, {
      mode: 'marathon',
      goal: 'score:500',
      'time-limit': '1:30',
      gravity: '0.05',
      columns: '12',
      rows: '16',
      lang: 'de',
      messages: JSON.stringify({ start: AWKWARD_TEXT, resume: 'On' }),
      'share-url': '/play?a=1&replay={replay}',
      autofocus: '',
    });
    assert.equal(await propertyOf(game, 'accent'), accent);
    assert.ok((await post.request.get(/--tetris-image-well:url\("(.*?)"\)/.exec(style)[1])).ok());

    const shownContent = () => game.locator('> [slot]:visible').allInnerTexts();
    await button(game, AWKWARD_TEXT).waitFor();
    assert.deepEqual(await shownContent(), ['Start screen <b>']);
    await game.evaluate((element) => [element.start(), element.pause()]);
    assert.deepEqual(await shownContent(), ['Pause screen <b>']);
    await game.evaluate((element) => element.stop());
    assert.deepEqual(await shownContent(), ['Result screen <b>']);

    await page.reload();
    await (await canvasOf(page)).getByText('Result screen <b>').waitFor();
  });

  it('takes only colours as colours, and only pictures from the media library', async () => {
    const good = { text: 'rgb(1 2 3 / 50%)', line: 'color-mix(in srgb, #f06 20%, transparent)' };
    const bad = { well: 'url(/a.png)', panel: 'red;background:url(/a.png)', grid: 'u\\72l(/a.png)', accent: ['red'] };
    const colors = { ...good, ...bad, background: 'image-set("/a.png" 1x)', 'image-i': 'red' };
    const content = gameBlock({ colors, pictures: { i: '/a.png', o: 999_999 } });
    const { id, link } = await site.save('posts', { title: 'A post', status: 'publish', content });
    const editor = await site.signIn('administrator');
    await editor.goto(`/wp-admin/post.php?post=${id}&action=edit`);
    for (const scope of [await site.visit(link), await canvasOf(editor)]) {
      const names = await scope.locator('tetris-game').evaluate(({ style }) => [...style].sort());
      assert.deepEqual(names, ['--tetris-line', '--tetris-text']);
    }
  });

  it('speaks the language and the words of a shortcode', async () => {
    const shortcode = `[tetris mode="ultra" time-limit="60" lang="de" messages='{"start": "Los!"}' share-url="?tetris-replay={replay}"]`;
    const page = await site.visit(await site.publish(shortcode, 'author'));
    await button(page, 'Los!').click();
    await page.locator('tetris-game:state(playing)').evaluate((game) => game.stop());
    await button(page, 'Link kopieren').waitFor();
  });

  it('shares no link that is not a web link', async () => {
    const page = await site.visit(await site.publish('[tetris share-url="javascript:go({replay})"]'));
    const game = page.locator('tetris-game:state(ready), tetris-game:state(over)');
    await game.evaluate((element) => [element.start(), element.stop()]);
    await button(game, 'Watch replay').waitFor();
    assert.equal(await game.locator('tetris-share').count(), 0);
  });

  it('shares a link to its own page, which shows the replay and leads back to the game', async () => {
    const url = await site.publish(gameBlock({ ...PUZZLE, shareUrl: '?tetris-replay={replay}' }));
    const page = await site.visit(url, { permissions: ['clipboard-read', 'clipboard-write'] });
    await solvePuzzle(page);
    const replay = await page.locator('tetris-game').evaluate((game) => game.getReplay());
    await button(page, 'Copy link').click();
    await button(page, 'Link copied').waitFor();
    await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await page.locator('tetris-playback').waitFor();
    assert.equal(await page.locator('tetris-game').getAttribute('replay'), replay);
    await page.getByRole('link', { name: 'Play it yourself' }).click();
    await page.waitForURL(url);
    await solvePuzzle(page);
  });
});
