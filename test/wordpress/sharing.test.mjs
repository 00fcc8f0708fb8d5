import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from '../../dist/lib/engine.js';
import { switchOn, useSite } from './browser.mjs';
import { attributesOfGames, gameBlock, paragraph, shortcodeBlock } from './games.mjs';

const SHARE_HERE = '?tetris-replay={replay}';
const REPLAY = createGame({ seed: 'shared' }).getReplay();
const NEXT_PAGE = '<!-- wp:nextpage --><!--nextpage--><!-- /wp:nextpage -->';

const block = (seed) => gameBlock({ seed, shareUrl: SHARE_HERE });
const shortcode = (seed) => shortcodeBlock(`[tetris seed="${seed}" share-url="${SHARE_HERE}"]`);

/** The link that the page's game at `index` would share. */
async function linkOf(page, index) {
  const link = await page.locator('tetris-game').nth(index).getAttribute('share-url');
  return new URL(link.replace('{replay}', REPLAY), page.url()).href;
}

/** The seeds of the page's games, with a star on those that show the replay. */
async function gamesOn(page) {
  return (await attributesOfGames(page)).map(({ seed, replay }) => seed + (replay === REPLAY ? '*' : '')).join(' ');
}

async function follow(page, link) {
  await page.goto(link);
  return gamesOn(page);
}

describe('a shared link', () => {
  const site = useSite();
  const post = (content, more) => site.save('posts', { title: 'A post', status: 'publish', content, ...more });

  async function pageWithTemplate(template, content) {
    const { slug } = await site.save('templates', { slug: `test-${crypto.randomUUID()}`, content: template });
    return (await site.save('pages', { title: 'A page', status: 'publish', template: slug, content })).link;
  }

  it('gives the replay to its own game alone, also among equal games', async () => {
    const page = await site.visit(await site.publish(shortcode('a') + block('b') + block('b')));
    const links = [await linkOf(page, 0), await linkOf(page, 1), await linkOf(page, 2)];
    assert.equal(await follow(page, links[0]), 'a* b b');
    assert.equal(await follow(page, links[1]), 'a b* b');
    assert.equal(await follow(page, links[2]), 'a b b*');
    assert.equal(await page.locator(':target tetris-game[replay]').count(), 1);
    assert.equal(await follow(page, await page.getByText('Play it yourself').getAttribute('href')), 'a b b');
    assert.equal(await page.locator(':target tetris-game').count(), 1);
  });

  it('leads to the post from the index, an archive, a search and a list inside a page', async () => {
    const name = crypto.randomUUID();
    const category = await site.save('categories', { name });
    const { id } = await post(paragraph(name) + block('a') + shortcode('b'), { categories: [category.id] });
    const list = (query) =>
      `<!-- wp:query ${JSON.stringify({ query })} --><div><!-- wp:post-template --><!-- wp:post-content /--><!-- /wp:post-template --></div><!-- /wp:query -->`;
    const inPage = {
      title: 'A page',
      status: 'publish',
      content: list({ postType: 'post', search: name, perPage: 1 }),
    };
    const { link } = await site.save('pages', inPage);
    const page = await site.newVisitor();
    for (const url of ['/?as=loop', `${category.link}&as=loop`, `/?s=${name}&as=loop`, link]) {
      if (url === link) await page.context().clearCookies();
      else await switchOn(page, 'classic-theme');
      await page.goto(url);
      const shared = await linkOf(page, 1);
      await page.context().clearCookies();
      assert.equal(new URL(shared).searchParams.get('p'), String(id));
      assert.equal(await follow(page, shared), 'a b*');
    }
  });

  it('leads to the second page of a post, with plain and pretty permalinks', async () => {
    const { link, slug } = await post(block('a') + NEXT_PAGE + block('b') + block('c'), { slug: crypto.randomUUID() });
    const page = await site.visit(`${link}&page=2`);
    assert.equal(await follow(page, await linkOf(page, 1)), 'b c*');
    await switchOn(page, 'pretty-links');
    await page.goto(`/${slug}/2/`);
    assert.equal(await follow(page, await linkOf(page, 0)), 'b* c');
    assert.equal(await follow(page, await page.getByText('Play it yourself').getAttribute('href')), 'b c');
  });

  it("tells a template's games from the post's", async () => {
    const template = `${block('a')}<!-- wp:post-content /-->${shortcode('a')}`;
    const page = await site.visit(await pageWithTemplate(template, block('a')));
    assert.equal(await follow(page, await linkOf(page, 0)), 'a* a a');
    assert.equal(await follow(page, await linkOf(page, 1)), 'a a* a');
    assert.equal(await follow(page, await linkOf(page, 2)), 'a a a*');
  });

  it("leads to a widget or a theme's PHP on an archive", async () => {
    const category = await site.save('categories', { name: crypto.randomUUID() });
    await post(shortcode('a') + shortcode('b'), { categories: [category.id] });
    const page = await site.newVisitor();
    await switchOn(page, 'classic-theme');
    for (const place of ['block-widget', 'text-widget', 'php']) {
      await page.goto(`${category.link}&as=${place}`);
      assert.equal(await follow(page, await linkOf(page, 1)), 'a b*');
      assert.equal(new URL(page.url()).searchParams.get('cat'), String(category.id));
    }
  });

  it('still shows its replay after the post is edited', async () => {
    const { id, link } = await post(block('a'));
    const page = await site.visit(link);
    const shared = await linkOf(page, 0);
    await site.save(`posts/${id}`, { content: block('new') + block('a') });
    assert.equal(await follow(page, shared), 'new a*');
    await site.save(`posts/${id}`, { content: block('changed') + block('other') });
    await page.reload();
    assert.equal(await gamesOn(page), 'changed* other');
    assert.equal(await page.getByText('Play it yourself').count(), 1);
  });

  it('goes to the first game that shares if it names none, as older links do', async () => {
    const url = await site.publish(gameBlock({ seed: 'a' }) + block('b') + block('c'));
    assert.equal(await follow(await site.newVisitor(), `${url}&tetris-replay=${REPLAY}`), 'a b* c');
  });
});
