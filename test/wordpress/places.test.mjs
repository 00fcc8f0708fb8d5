import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { switchOn, useSite } from './browser.mjs';
import { attributesOfGames, gameBlock, paragraph, SCRIPT, shortcodeBlock } from './games.mjs';

const TAG = '<tetris-game seed="here"></tetris-game>';
const SHORTCODE = '[tetris seed=“here”]';
const TAG_BLOCK = `<!-- wp:html -->${TAG}<!-- /wp:html -->`;

async function assertOneGame(page) {
  assert.deepEqual(await attributesOfGames(page), [{ seed: 'here' }]);
  assert.equal(await page.locator(SCRIPT).count(), 1);
  await page.locator('tetris-game:state(ready)').waitFor();
}

describe('a game outside a post', () => {
  const site = useSite();

  async function visitTemplate(content) {
    const { slug } = await site.save('templates', { slug: `test-${crypto.randomUUID()}`, content });
    const { link } = await site.save('pages', { title: 'A page', status: 'publish', template: slug });
    return site.visit(link);
  }

  const blocks = { tag: TAG_BLOCK, shortcode: shortcodeBlock(SHORTCODE), block: gameBlock({ seed: 'here' }) };
  for (const [kind, content] of Object.entries(blocks)) {
    it(`gets the script, as a ${kind} in a site template`, async () => {
      const page = await visitTemplate(content);
      await assertOneGame(page);
      assert.equal(await page.evaluate(() => document.querySelectorAll('p').length), 0);
    });
  }

  it('keeps the square brackets of a pattern in a site template', async () => {
    const page = await visitTemplate(shortcodeBlock('[tetris queue="T,[SZ]!" menu]'));
    assert.deepEqual(await attributesOfGames(page), [{ queue: 'T,[SZ]!', menu: '' }]);
  });

  it('gets the script in a synced pattern in a template part', async () => {
    const { id } = await site.save('blocks', { title: 'A pattern', status: 'publish', content: TAG_BLOCK });
    const { slug, theme } = await site.save('template-parts', {
      slug: `test-${id}`,
      content: `<!-- wp:block {"ref":${id}} /-->`,
    });
    await assertOneGame(await visitTemplate(`<!-- wp:template-part ${JSON.stringify({ slug, theme })} /-->`));
  });

  for (const place of ['block-widget', 'html-widget', 'text-widget', 'php', 'flushed-php', 'php-after-footer']) {
    it(`gets the script in a classic theme's ${place.replaceAll('-', ' ')}`, async () => {
      const page = await site.newVisitor();
      await switchOn(page, 'classic-theme');
      // WordPress runs no shortcodes in a Custom HTML widget.
      for (const content of place === 'html-widget' ? [TAG] : [TAG, SHORTCODE]) {
        await page.goto(`${await site.publish(content)}&as=${place}`);
        await assertOneGame(page);
      }
    });
  }
});

describe('a post outside its page', () => {
  const site = useSite();
  const GAMES = [paragraph('[tetris menu]'), paragraph('[TeTris\u00a0seed=a]'), gameBlock({ menu: true })];
  const CONTENT = [paragraph('Write [[tetris]] or [[Tetris menu]].'), ...GAMES, paragraph('The end.')].join('\n');
  const EXCERPT = 'Write [tetris] or [Tetris menu]. The end.';

  it('has a link in a feed for each game, and no style', async () => {
    const url = await site.publish(CONTENT);
    const { request } = await site.newVisitor();
    for (const format of ['rss2', 'atom']) {
      const feed = await (await request.get(`${url}&feed=${format}&withoutcomments=1`)).text();
      assert.doesNotMatch(feed, /<style|tetris-game|JavaScript/);
      assert.equal(feed.split(`<a href="${url}">Play the game on the website.</a>`).length - 1, GAMES.length);
    }
  });

  it('has an excerpt with its escaped shortcodes and without its games', async () => {
    const { excerpt } = await site.save('posts', { title: 'A post', status: 'publish', content: CONTENT });
    const page = await site.newVisitor();
    await page.setContent(excerpt.rendered);
    assert.equal(await page.locator('body').innerText(), EXCERPT);
  });

  it('brings no game into a list of excerpts', async () => {
    const category = await site.save('categories', { name: crypto.randomUUID() });
    await site.save('posts', { title: 'A post', status: 'publish', content: CONTENT, categories: [category.id] });
    const settings = { displayPostContent: true, categories: [{ id: category.id }] };
    const page = await site.visit(await site.publish(`<!-- wp:latest-posts ${JSON.stringify(settings)} /-->`));
    assert.equal(await page.locator('.wp-block-latest-posts__post-excerpt').innerText(), EXCERPT);
    assert.doesNotMatch(await page.content(), /tetris-game/);
  });
});
