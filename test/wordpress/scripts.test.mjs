import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { switchOn, useSite } from './browser.mjs';
import { fetchedFiles, gameBlock, paragraph, PUZZLE, SCRIPT, solvePuzzle } from './games.mjs';

const DIAGRAM = paragraph('[tetris-diagram board="XXX....XXX"]');
const htmlBlock = (html) => `<!-- wp:html -->${html}<!-- /wp:html -->`;

describe('the loader', () => {
  const site = useSite();

  it('fetches a game only when the reader comes near it', async () => {
    const page = await site.visit(
      await site.publish(DIAGRAM + htmlBlock('<div style="height: 4000px"></div>') + gameBlock({})),
    );
    await page.locator('tetris-diagram svg').waitFor();
    assert.deepEqual(await fetchedFiles(page), ['loader', 'start.min', 'tetris-diagram']);
    await page.locator('tetris-game').scrollIntoViewIfNeeded();
    await page.locator('tetris-game:state(ready)').waitFor();
    assert.deepEqual(await fetchedFiles(page), ['loader', 'loader-game', 'start.min', 'tetris-diagram']);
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
    assert.ok((await fetchedFiles(page)).includes('loader-game'));
  });

  for (const [what, pattern] of Object.entries({
    'its folder is gone, as for a page that was cached before an update': '**/modules-*/*',
    'the game’s code is gone': '**/loader-game-*',
  })) {
    it(`gives way to the whole script when ${what}`, async () => {
      const page = await site.newVisitor();
      await page.route(pattern, (route) => route.fulfill({ status: 404 }));
      await page.goto(await site.publish(DIAGRAM + gameBlock(PUZZLE)));
      await solvePuzzle(page);
      await page.locator('tetris-diagram svg').waitFor();
      assert.equal(await page.locator('script[src*="/tetris-game.js"]').count(), 1);
    });
  }

  it('does not fetch the whole script for a bad value', async () => {
    const page = await site.visit(await site.publish('[tetris board="?"]'));
    await page.getByText('Bad board').first().waitFor();
    assert.equal(await page.locator(SCRIPT).count(), 1);
  });
});

describe('a site’s own script, which uses the game at once', () => {
  const site = useSite();
  const TAG = '<tetris-game seed="own" rules="guideline"></tetris-game>';

  async function assertStarted(page) {
    assert.equal(await page.locator('tetris-game').evaluate((game) => game.status), 'playing');
    assert.deepEqual(await fetchedFiles(page), ['tetris-game']);
  }

  for (const way of ['enqueued', 'dependent', 'attached', 'replaced', 'inline']) {
    it(`gets the whole script and no loader: ${way}`, async () => {
      for (const content of ['[tetris seed=own rules=guideline]', htmlBlock(TAG)]) {
        await assertStarted(await site.visit(`${await site.publish(content)}&own-script=${way}`));
      }
    });
  }

  it('gets it from inside a post', async () => {
    const script = `<script>addEventListener('DOMContentLoaded', () => document.querySelector('[seed]').start())</script>`;
    await assertStarted(await site.visit(await site.publish(htmlBlock(TAG + script))));
  });

  it('brings no script to a page without a game by attaching code', async () => {
    const page = await site.visit(`${await site.publish('No game.')}&own-script=attached`);
    assert.deepEqual(await fetchedFiles(page), []);
  });

  it('has a whole script that can be minified again', async () => {
    const page = await site.newVisitor();
    await switchOn(page, 'combine');
    await page.goto(`${await site.publish(gameBlock({ ...PUZZLE, seed: 'own' }))}&own-script=enqueued`);
    await page.locator('tetris-game:state(playing)').waitFor();
    assert.deepEqual(await fetchedFiles(page), []);
  });
});
