import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { switchOn, useSite } from './browser.mjs';
import { attributesOfGames, paragraph, shortcodeBlock } from './games.mjs';

const TAGS = 'tetris-game, tetris-versus, tetris-diagram';
const GAME = '[Tetris Seed=real]';

/** The words inside the brackets show that these are text. */
const PHRASES = [
  '[Tetris Effect]',
  '[Tetris 99]',
  '[Tetris the Grand Master]',
  '[tetris effect]',
  '[TETRIS DS]',
  '[Tetris Demo]',
  '[tetris theme]',
  '[Tetris: The Movie]',
  '[Tetris®]',
  '[Tetris/Puyo]',
  '[Tetris (1984)]',
  '[Tetris テトリス]',
  '[Tetris = life]',
  '[Tetris with gravity=20 is hard]',
  '[Tetris Versus]',
  '[Tetris-Versus Mode]',
  '[tetris-diagram of a well]',
];

/** Only what stands around the brackets shows it for these. */
const SENTENCES = [
  '[Tetris](link)',
  '[tetris](link)',
  '[tetris-versus](link)',
  '[tetris-diagram][1]',
  'It [Tetris] sold well.',
  'See the [Tetris demo].',
  '[[Tetris Effect]]',
  '[Tetris never closed',
];

const TEXTS = [...PHRASES, ...SENTENCES];
const CONTENT = [...TEXTS.map(paragraph), shortcodeBlock(GAME)].join('\n');

async function assertTextAndOneGame(page, texts = TEXTS) {
  const shown = await page.locator('body').innerText();
  assert.deepEqual(
    texts.filter((text) => !shown.includes(text)),
    [],
  );
  assert.deepEqual(await attributesOfGames(page, TAGS), [{ seed: 'real' }]);
}

describe('words in brackets', () => {
  const site = useSite();

  it('stay text in blocks, in classic content and in a pattern', async () => {
    const { id } = await site.save('blocks', { title: 'A pattern', status: 'publish', content: CONTENT });
    for (const content of [CONTENT, [...TEXTS, GAME].join('\n\n'), `<!-- wp:block {"ref":${id}} /-->`]) {
      const page = await site.visit(await site.publish(content, 'author'));
      await assertTextAndOneGame(page);
      assert.equal(await page.locator('p:text-is("[Tetris Effect]")').count(), 1);
    }
  });

  it('stay text in a template and a template part', async () => {
    const part = await site.save('template-parts', { slug: `test-${crypto.randomUUID()}`, content: CONTENT });
    const partBlock = `<!-- wp:template-part ${JSON.stringify({ slug: part.slug, theme: part.theme })} /-->`;
    for (const content of [CONTENT, partBlock]) {
      const { slug } = await site.save('templates', { slug: `test-${crypto.randomUUID()}`, content });
      const { link } = await site.save('pages', { title: 'A page', status: 'publish', template: slug });
      await assertTextAndOneGame(await site.visit(link));
    }
  });

  it("stay text in a widget and in a theme's PHP", async () => {
    const page = await site.newVisitor();
    await switchOn(page, 'classic-theme');
    const url = await site.publish(CONTENT);
    for (const place of ['block-widget', 'text-widget']) {
      await page.goto(`${url}&as=${place}`);
      await assertTextAndOneGame(page);
    }
    await page.goto(`${await site.publish([...PHRASES, GAME].join(' '))}&as=php`);
    await assertTextAndOneGame(page, PHRASES);
  });

  it('stay text in an excerpt and a feed', async () => {
    const page = await site.newVisitor();
    // An excerpt has only 55 words.
    for (const texts of [PHRASES, SENTENCES]) {
      const content = [GAME, ...texts].map(paragraph).join('\n');
      const { excerpt, link } = await site.save('posts', { title: 'A post', status: 'publish', content });
      await page.setContent(excerpt.rendered);
      assert.equal(await page.locator('body').innerText(), texts.join(' '));
      const feed = await (await page.request.get(`${link}&feed=rss2&withoutcomments=1`)).text();
      assert.equal(feed.split('Play the game on the website.').length - 1, 1);
    }
  });

  it("stay text in a heading, a link and a tag's attribute, and load no script", async () => {
    const content = '<h2>[Tetris]</h2><p><a href="/" title="[tetris]">[Tetris]</a> [Tetris <em>Effect</em>]</p>';
    const page = await site.visit(await site.publish(content));
    assert.match(await page.locator('.entry-content').innerText(), /^\[Tetris\]\s+\[Tetris\] \[Tetris Effect\]$/);
    assert.equal(await page.locator('.entry-content a').getAttribute('title'), '[tetris]');
    assert.doesNotMatch(await page.content(), /tetris-game/);
  });

  it('are a shortcode when they read as one', async () => {
    const shortcodes = {
      '[Tetris]': {},
      '[TETRIS MENU]': { menu: '' },
      '[Tetris menu]': { menu: '' },
      'Play [tetris] now.': {},
      'Play [tetris sound touch-controls] now.': { sound: '', 'touch-controls': '' },
      'Play [Tetris Menu Start-Level=5](press Enter).': { menu: '', 'start-level': '5' },
      '[tetris style="top:0"]': {},
      '[tetris widescreen mode=zen]': { mode: 'zen' },
      '[tetris seed=three more words]': { seed: 'three' },
      '[Tetris Effect, or [tetris seed=a] here]': { seed: 'a' },
      'Play [Tetris-Versus] now.': {},
      'See [Tetris-Diagram]T[/Tetris-Diagram].': { board: 'T' },
    };
    const page = await site.visit(await site.publish(Object.keys(shortcodes).map(paragraph).join('\n')));
    assert.deepEqual(await attributesOfGames(page, TAGS), Object.values(shortcodes));
  });
});
