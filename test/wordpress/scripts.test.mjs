import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { examplesIn } from '../pages/package/support/manual.mjs';
import { switchOn, useSite } from './browser.mjs';
import { fetchedFiles, gameBlock, paragraph, PUZZLE, SCRIPT, solvePuzzle } from './games.mjs';

const DIAGRAM = paragraph('[tetris-diagram board="XXX....XXX"]');
const TAG = '<tetris-game seed="own" rules="guideline"></tetris-game>';
const htmlBlock = (html) => `<!-- wp:html -->${html}<!-- /wp:html -->`;

async function assertLoaderGives(page, status) {
  await page.locator(`tetris-game:state(${status})`).waitFor();
  const files = await fetchedFiles(page);
  assert.ok(files.includes('loader') && !files.includes('tetris-game'), `The page fetched ${files.join(', ')}.`);
}

describe('the loader', () => {
  const site = useSite();

  it('fetches a game only when the reader comes near it', async () => {
    const page = await site.visit(
      await site.publish(DIAGRAM + htmlBlock('<div style="height: 4000px"></div>') + gameBlock({})),
    );
    await page.locator('tetris-diagram svg').waitFor();
    assert.deepEqual(await fetchedFiles(page), ['diagram', 'loader', 'registry', 'start.min']);
    await page.locator('tetris-game').scrollIntoViewIfNeeded();
    await page.locator('tetris-game:state(ready)').waitFor();
    assert.deepEqual(await fetchedFiles(page), ['diagram', 'game', 'game-load', 'loader', 'registry', 'start.min']);
  });

  it('asks caching plugins to leave its script alone', async () => {
    const page = await site.visit(await site.publish('[tetris]'));
    assert.match(
      await page.locator(SCRIPT).evaluate(({ outerHTML }) => outerHTML),
      /data-cfasync="false" data-no-optimize="1" data-noptimize="1".* src=/,
    );
  });

  it('works when one of them minifies, combines and moves that script all the same', async () => {
    const page = await site.newVisitor();
    await switchOn(page, 'combine');
    await page.goto(await site.publish(gameBlock(PUZZLE)));
    await solvePuzzle(page);
    assert.equal(await page.locator(SCRIPT).count(), 0);
    assert.ok((await fetchedFiles(page)).includes('game'));
  });

  for (const [what, pattern] of Object.entries({
    'its folder is gone, as for a page that was cached before an update': '**/modules-*/*',
    'the game’s code is gone': '**/game-*',
  })) {
    it(`gives way to the classic script when ${what}`, async () => {
      const page = await site.newVisitor();
      await page.route(pattern, (route) => route.fulfill({ status: 404 }));
      await page.goto(await site.publish(DIAGRAM + gameBlock(PUZZLE)));
      await solvePuzzle(page);
      await page.locator('tetris-diagram svg').waitFor();
      assert.equal(await page.locator('script[src*="/tetris-game.js"]').count(), 1);
    });
  }

  it('does not fetch the classic script for a bad value', async () => {
    const page = await site.visit(await site.publish('[tetris board="?"]'));
    await page.getByText('Bad board').first().waitFor();
    assert.equal(await page.locator(SCRIPT).count(), 1);
  });
});

describe('a site’s own script, which names the handle and uses the game at once', () => {
  const site = useSite();

  async function assertStarted(page) {
    assert.equal(await page.locator('tetris-game').evaluate((game) => game.status), 'playing');
    assert.deepEqual(await fetchedFiles(page), ['tetris-game']);
  }

  for (const way of ['enqueued', 'dependent', 'attached', 'replaced']) {
    it(`gets the classic script and no loader: ${way}`, async () => {
      for (const content of ['[tetris seed=own rules=guideline]', htmlBlock(TAG)]) {
        await assertStarted(await site.visit(`${await site.publish(content)}&own-script=${way}`));
      }
    });
  }

  it('gets it on the one post that the manual’s PHP names', async (test) => {
    const [, php] = examplesIn('wordpress.md', 'Your own scripts');
    const plugin = join(process.env.WORDPRESS_ROOT, 'wp-content/mu-plugins/example.php');
    writeFileSync(plugin, `<?php\n${php}`);
    test.after(() => rmSync(plugin));
    const { link } = await site.save('posts', { slug: 'play', status: 'publish', content: '[tetris]' });
    const page = await site.newVisitor();
    await page.route('**/my-game.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: `document.querySelector('tetris-game').start();` }),
    );
    await page.goto(link);
    await assertStarted(page);

    await page.goto(await site.publish('[tetris]'));
    await assertLoaderGives(page, 'ready');
  });

  it('brings no script to a page without a game by attaching code', async () => {
    const page = await site.visit(`${await site.publish('No game.')}&own-script=attached`);
    assert.deepEqual(await fetchedFiles(page), []);
  });

  it('has a classic script that can be minified again', async () => {
    const page = await site.newVisitor();
    await switchOn(page, 'combine');
    await page.goto(`${await site.publish(gameBlock({ ...PUZZLE, seed: 'own' }))}&own-script=enqueued`);
    await page.locator('tetris-game:state(playing)').waitFor();
    assert.deepEqual(await fetchedFiles(page), []);
  });
});

describe('a site’s own script, which does not name the handle', () => {
  const site = useSite();

  for (const [what, content] of Object.entries({ 'a shortcode': '[tetris]', 'a pasted tag': htmlBlock(TAG) })) {
    it(`gets the loader when it is in the footer, and selects ${what}`, async () => {
      await assertLoaderGives(await site.visit(`${await site.publish(content)}&own-script=inline`), 'ready');
    });

    it(`gets the loader when it is in the post, and starts ${what} by waiting as the manual says`, async () => {
      const [script] = examplesIn('wordpress.md', 'Your own scripts');
      await assertLoaderGives(await site.visit(await site.publish(content + htmlBlock(script))), 'playing');
    });
  }
});
