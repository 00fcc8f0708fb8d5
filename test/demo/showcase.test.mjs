import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { projectPath } from '../../scripts/lib/project.mjs';
import { PHONE, startSite } from '../support/pages.mjs';
import { assertHealthy, gamesLoaded, HOSTILE_TEXT, propertiesOf } from './page-checks.mjs';

describe('the showcase', () => {
  let site;
  before(async () => {
    site = await startSite();
    for (const file of readdirSync(projectPath('dist/browser'))) {
      site.server.add(readFileSync(projectPath(`dist/browser/${file}`)), { path: `/tetris-game/${file}` });
    }
  });
  afterEach(() => site.closePages());
  after(() => site.close());

  async function openShowcase({ query = '', ...options } = {}) {
    const page = await site.visit(`${site.server.origin}/demo/${query}`, { reducedMotion: 'reduce', ...options });
    await page.locator('#preview tetris-board').waitFor();
    await page.locator('form summary').click();
    return page;
  }
  const control = (page, name) => page.locator('form').getByLabel(name, { exact: true });
  const preview = (page) => page.locator('#preview tetris-game');

  async function pasteSnippet(page) {
    const blank = await site.open(await page.locator('#snippet').textContent(), { head: '' });
    await gamesLoaded(blank);
    return blank;
  }

  it('is healthy at 320 px with everything unfolded, and asks no other origin', async () => {
    const page = await openShowcase(PHONE);
    await page.locator('[data-source] summary').first().click();
    await page.locator('[data-source] pre', { hasText: '<title>Own theme</title>' }).waitFor();
    await assertHealthy(page);
    const requests = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    assert.deepEqual(new Set(requests.map((url) => new URL(url).origin)), new Set([site.server.origin]));
  });

  it('is healthy on a wide screen, and links only to files that exist', async () => {
    const page = await openShowcase({ viewport: { width: 1280, height: 800 } });
    await assertHealthy(page);
    const addresses = await page
      .locator('a, [data-source]')
      .evaluateAll((links) => links.map((link) => link.href ?? new URL(link.dataset.source, location).href));
    for (const address of addresses) assert.equal((await page.request.get(address)).status(), 200, address);
  });

  it('gives the first game the attributes in the query string, as text', async () => {
    const query = `?${new URLSearchParams({ mode: 'sprint', seed: HOSTILE_TEXT, onclick: 'alert(1)' })}`;
    const page = await openShowcase({ query });
    assert.deepEqual(await propertiesOf(page.locator('#game'), 'mode', 'seed', 'menu'), {
      mode: 'sprint',
      seed: HOSTILE_TEXT,
      menu: true,
    });
    assert.equal(await page.locator('img, [onclick]').count(), 0);
  });

  describe('builder', () => {
    it('has a control for every attribute', async () => {
      const page = await openShowcase();
      const names = await page.locator('form [name]').evaluateAll((controls) => controls.map(({ name }) => name));
      const attributes = await page.evaluate(() => customElements.get('tetris-game').observedAttributes);
      assert.deepEqual(names.sort(), attributes.sort());
    });

    it('changes a game under way, and its snippet gives that game', async () => {
      const page = await openShowcase();
      await control(page, 'autostart').check();
      await control(page, 'rules').selectOption('guideline');
      await control(page, 'theme').selectOption('retro');
      await control(page, 'seed').fill('42');
      await control(page, 'board').fill('X.........\nXXXXXXXXX.');
      await control(page, 'start-level').fill('3');

      const describeGame = (game) => {
        const { level, board, next } = game.snapshot();
        return { hasBegun: game.status !== 'ready', rules: game.rules, theme: game.theme, level, board, next };
      };
      const built = await preview(page).evaluate(describeGame);
      const board = ['X.........', 'XXXXXXXXX.'];
      assert.deepEqual(built, { ...built, hasBegun: true, rules: 'guideline', theme: 'retro', level: 3, board });

      const blank = await pasteSnippet(page);
      assert.deepEqual(await blank.locator('tetris-game').evaluate(describeGame), built);
      assert.deepEqual(blank.problems, []);
    });

    it('keeps hostile text as text, in the page and in the snippet', async () => {
      const page = await openShowcase();
      for (const field of await page.locator('#texts [name]').all()) await field.fill(HOSTILE_TEXT);
      const blank = await pasteSnippet(page);

      const typed = { seed: HOSTILE_TEXT, board: HOSTILE_TEXT, replay: HOSTILE_TEXT, storageKey: HOSTILE_TEXT };
      for (const game of [preview(page), blank.locator('tetris-game')]) {
        assert.deepEqual(await propertiesOf(game, ...Object.keys(typed)), typed);
        assert.equal(await game.page().locator('img').count(), 0);
      }
    });

    it('marks a value that the game ignores, until it is mended', async () => {
      const page = await openShowcase();
      const marked = () => page.locator('[aria-invalid=true]').evaluateAll((all) => all.map(({ name }) => name));
      await control(page, 'start-level').fill('31');
      await control(page, 'goal').fill('win');
      assert.deepEqual(await marked(), ['start-level', 'goal']);
      await control(page, 'start-level').fill('30');
      assert.deepEqual(await marked(), ['goal']);
    });

    it('resets to the documented snippet, and copies it', async () => {
      const page = await openShowcase({ permissions: ['clipboard-read', 'clipboard-write'] });
      await control(page, 'menu').check();
      await page.locator('#reset').click();
      await page.locator('#copy').click();
      await page.getByText('Copied.').waitFor();
      assert.deepEqual((await page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/), [
        '<script type="module" src="tetris-game/tetris-game.js"></script>',
        '<tetris-game style="display: block; height: min(600px, 90svh)"></tetris-game>',
      ]);
    });

    it('selects the snippet where there is no clipboard', async () => {
      const page = await openShowcase({ init: () => delete Navigator.prototype.clipboard });
      await page.locator('#copy').click();
      assert.equal(await page.evaluate(() => String(getSelection())), await page.locator('#snippet').textContent());
    });
  });
});
