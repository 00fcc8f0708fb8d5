import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { createMatch } from '../../dist/lib/engine.js';
import { manifest } from '../../scripts/generate/manifest.mjs';
import { PHONE } from '../support/pages.mjs';
import { switchOn, useSite } from './browser.mjs';
import { inspector, publishFromEditor, setting, startPostWithBlock } from './editor.mjs';
import {
  assertSameRoom,
  attributesOfGames,
  AWKWARD_TEXT,
  boxesOfGames,
  holdElements,
  paragraph,
  SCRIPT,
  shortcodeBlock,
} from './games.mjs';

const TAG = 'tetris-versus';
const READY = `${TAG}:state(ready)`;

const versusBlock = (settings) => `<!-- wp:tetris-game-element/versus ${JSON.stringify(settings)} /-->`;
const attributesOfMatches = (page) => attributesOfGames(page, TAG);
const startPost = (page) => startPostWithBlock(page, 'Tetris versus', READY);

function replayOfRound() {
  const match = createMatch({ seed: 'final' });
  while (match.games[0].snapshot().status === 'playing') match.games[0].tap('hard-drop');
  return match.getReplay();
}

describe('the versus shortcode', () => {
  const site = useSite();

  it('gives a match that a visitor can play', async () => {
    const page = await site.visit(await site.publish(paragraph('[tetris-versus bot-level=7]'), 'author'));
    await page.getByText('Bot, level 7').first().waitFor();
    await page.locator(`${READY} button.primary`).click();
    await page.locator(`${TAG}:state(playing)`).waitFor();
    await page.keyboard.press('Space');
    assert.notDeepEqual(await page.locator(TAG).evaluate((versus) => versus.snapshot().games[0].board), []);
  });

  it('is read as editors save it, and takes only its own attributes', async () => {
    const shortcodes = [
      '[tetris_versus opponent=“player” sound]',
      '[TeTris-Versus\u00a0Bot_Level=5<br>wins="3" /]',
      '[tetris-versus mode=zen onclick="go()" seed="a -- b &lt;i&gt; &#93;"]',
      '[tetris wins=3 mode=zen]',
      '[[tetris-versus]] [tetris-versus-two]',
    ];
    const page = await site.visit(await site.publish(shortcodes.map(paragraph).join(''), 'author'));
    assert.deepEqual(await attributesOfMatches(page), [
      { opponent: 'player', sound: '' },
      { 'bot-level': '5', wins: '3' },
      { seed: 'a -- b <i> ]' },
    ]);
    assert.deepEqual(await attributesOfGames(page), [{ mode: 'zen' }]);
    assert.equal(await page.getByText('[tetris-versus] [tetris-versus-two]', { exact: true }).count(), 1);
    assert.equal(await page.locator(SCRIPT).count(), 1);
  });

  it('shows a replay', async () => {
    const replay = replayOfRound();
    const page = await site.visit(await site.publish(paragraph(`[tetris-versus replay="${replay}"]`)));
    assert.deepEqual(await attributesOfMatches(page), [{ replay }]);
    await page.locator('tetris-playback').waitFor();
  });
});

describe('the versus block', () => {
  const site = useSite();

  it('previews and publishes what an author has set, as text', async () => {
    const page = await site.signIn('author');
    const canvas = await startPost(page);
    await setting(page, 'Computer’s strength (bot level)').fill('8');
    await canvas.getByText('Bot, level 8').first().waitFor();
    await setting(page, 'Rounds to win').fill('4');
    await canvas.getByText('Rounds to win: 4').first().waitFor();
    await setting(page, 'Opponent').selectOption('player');
    await canvas.getByText('Player 2').first().waitFor();
    await setting(page, 'Title of the start screen').fill('<b>Duel</b>');
    await canvas.getByText('<b>Duel</b>').first().waitFor();
    await setting(page, 'Piece order (seed)').fill(AWKWARD_TEXT);
    await setting(page, 'Theme').selectOption('light');
    await setting(page, 'Touch controls').selectOption('off');
    await setting(page, 'Save progress as (storage key)').fill('duel');
    await setting(page, 'Sound').check();

    const previewed = await canvas.locator(TAG).evaluate(({ inert, sound, storageKey }) => [inert, sound, storageKey]);
    assert.deepEqual(previewed, [true, false, null]);

    const post = await site.visit(await publishFromEditor(page));
    assert.deepEqual(await attributesOfMatches(post), [
      {
        opponent: 'player',
        'bot-level': '8',
        wins: '4',
        messages: '{"versus":"<b>Duel</b>"}',
        seed: AWKWARD_TEXT,
        theme: 'light',
        'touch-controls': 'off',
        'storage-key': 'duel',
        sound: '',
      },
    ]);
    await post.locator(READY).waitFor();
  });

  it('has a setting for each attribute in the manifest, which can be translated', async () => {
    execFileSync('php', [`${process.env.WORDPRESS_ROOT}/translate.php`]);
    const page = await site.signIn('author');
    await switchOn(page, 'translated');
    await startPost(page);
    const { attributes } = manifest()
      .modules.flatMap(({ declarations }) => declarations)
      .find(({ tagName }) => tagName === TAG);
    const panels = await page.evaluate(() => Object.values(window.tetrisGameBlock.versusPanels));
    assert.deepEqual(
      panels.flatMap(({ fields = {} }) => Object.keys(fields)).sort(),
      // A block would give every visitor the same name.
      ['lang', ...attributes.map(({ name }) => name).filter((name) => name !== 'player-name')].sort(),
    );
    assert.match(await setting(page, '«Opponent»').textContent(), /^(«[^«»]+»){4}$/);

    const parts = '.block-editor-block-card__description, h2 button, .tetris-game-fields :is(p, label, button)';
    const texts = await inspector(page).locator(parts).allTextContents();
    // The Advanced panel is WordPress's own.
    assert.deepEqual(
      texts.filter((text) => !/^«.*»$/.test(text)),
      ['Advanced'],
    );
  });

  it('takes colours, and drops what is not a colour or a setting', async () => {
    const colors = { accent: '#ff0000', well: 'red;position:fixed' };
    const page = await site.visit(await site.publish(versusBlock({ colors, pictures: 'a', wins: [1], mode: 'zen' })));
    assert.deepEqual(await attributesOfMatches(page), [{ style: '--tetris-accent:#ff0000;' }]);
    const button = page.locator(`${READY} button.primary`);
    assert.equal(await button.evaluate((start) => getComputedStyle(start).backgroundColor), 'rgb(255, 0, 0)');
  });

  it('can be wider than the text', async () => {
    const page = await site.visit(await site.publish(versusBlock({ wins: 1 }) + versusBlock({ align: 'wide' })));
    const [normal, wide] = await boxesOfGames(page, TAG);
    assert.ok(normal.width < 700, `${normal.width} px`);
    assert.equal(wide.width, 920);
  });
});

describe('a match on a site', () => {
  const site = useSite();

  const blocks = {
    tag: `<!-- wp:html --><${TAG} wins="3"></${TAG}><!-- /wp:html -->`,
    shortcode: shortcodeBlock('[tetris_versus wins=“3”]'),
    block: versusBlock({ wins: 3 }),
  };
  for (const [kind, content] of Object.entries(blocks)) {
    it(`gets the script, as a ${kind} in a site template`, async () => {
      const { slug } = await site.save('templates', { slug: `test-${crypto.randomUUID()}`, content });
      const { link } = await site.save('pages', { title: 'A page', status: 'publish', template: slug });
      const page = await site.visit(link);
      assert.deepEqual(await attributesOfMatches(page), [{ wins: '3' }]);
      assert.equal(await page.locator(SCRIPT).count(), 1);
      await page.locator(READY).waitFor();
    });
  }

  it('is a link in a feed, and is left out of an excerpt', async () => {
    const matches = [paragraph('[tetris-versus]'), paragraph('[TeTris_Versus wins=1]'), blocks.block];
    const content = [paragraph('Write [[tetris-versus]].'), ...matches, paragraph('The end.')].join('\n');
    const { link, excerpt } = await site.save('posts', { title: 'A post', status: 'publish', content });
    const page = await site.newVisitor();
    const feed = await (await page.request.get(`${link}&feed=rss2&withoutcomments=1`)).text();
    assert.doesNotMatch(feed, /<style|<tetris-versus|JavaScript/);
    assert.equal(feed.split(`<a href="${link}">Play the game on the website.</a>`).length - 1, matches.length);
    await page.setContent(excerpt.rendered);
    assert.equal(await page.locator('body').innerText(), 'Write [tetris-versus]. The end.');
  });

  const screens = {
    desktop: {},
    phone: PHONE,
    'tall phone': { ...PHONE, viewport: { width: 390, height: 844 } },
    'low window': { viewport: { width: 640, height: 250 } },
  };
  for (const [screen, options] of Object.entries(screens)) {
    it(`does not shift when the script arrives, on a ${screen}`, async () => {
      const variants = ['', 'opponent=player', 'touch-controls', 'touch-controls=off', `replay=${replayOfRound()}`];
      const shortcodes = variants.map((text) => paragraph(`[tetris-versus ${text}]`));
      const page = await site.newVisitor(options);
      await switchOn(page, 'minify');
      const release = await holdElements(page);
      await page.goto(await site.publish(shortcodes.join('') + versusBlock({ align: 'wide' })));
      await page.evaluate(() => document.fonts.ready);
      assert.equal(await page.locator(`${TAG}:not(:defined)`).count(), variants.length + 1);
      const reserved = await boxesOfGames(page, TAG);

      await page.locator(TAG).first().scrollIntoViewIfNeeded();
      release();
      await page.locator('tetris-playback').waitFor();
      assertSameRoom(await boxesOfGames(page, TAG), reserved);
    });
  }
});
