import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { projectPath } from '../../../scripts/project.mjs';
import { expectVerdict, loadText } from '../../support/drawing.mjs';
import { PHONE, startSite } from '../../support/pages.mjs';
import { assertHealthy, gamesLoaded, HOSTILE_TEXT, propertiesOf } from './page-checks.mjs';

const WIDE = { viewport: { width: 1280, height: 800 } };

describe('the showcase', () => {
  let site, folder;
  before(async () => {
    site = await startSite();
    folder = mkdtempSync(join(tmpdir(), 'snippet-'));
    copyFileSync(projectPath('dist/tetris-game.js'), join(folder, 'tetris-game.js'));
  });
  afterEach(() => site.closePages());
  after(async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  });

  async function openShowcase({ query = '', ...options } = {}) {
    const page = await site.visit(`${site.server.origin}/demo/${query}`, { reducedMotion: 'reduce', ...options });
    await page.locator('#preview tetris-board').waitFor();
    await unfold(page);
    return page;
  }
  const unfold = (page) =>
    page.locator('form details').evaluateAll((all) => all.forEach((group) => (group.open = true)));
  const control = (page, name) => page.locator(`form [name="${name}"]`);
  const preview = (page) => page.locator('#preview tetris-game');

  const marked = (page) => page.locator('[aria-invalid=true]').evaluateAll((all) => all.map(({ name }) => name));

  /** Into the least helpful of pages: one that is opened from disk, and is not read as UTF-8. */
  async function pasteSnippet(page) {
    await page.getByRole('radio', { name: 'Classic script' }).check();
    const file = join(folder, 'page.html');
    writeFileSync(file, `<!doctype html><meta charset="windows-1252">${await page.locator('#snippet').textContent()}`);
    const blank = await site.visit(pathToFileURL(file).href);
    await gamesLoaded(blank);
    return blank;
  }

  it('is healthy at 320 px with everything unfolded, and asks no other origin', async () => {
    const page = await openShowcase(PHONE);
    await page.locator('[data-source*=theme] summary').click();
    await page.locator('[data-source] pre', { hasText: '<title>Own theme</title>' }).waitFor();
    await assertHealthy(page);
    const requests = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    assert.deepEqual(new Set(requests.map((url) => new URL(url).origin)), new Set([site.server.origin]));
  });

  it('is healthy on a wide screen, and links only to files that exist', async () => {
    const page = await openShowcase(WIDE);
    await assertHealthy(page);
    const addresses = await page
      .locator('a, [data-source]')
      .evaluateAll((links) => links.map((link) => link.href ?? new URL(link.dataset.source, location).href));
    for (const address of addresses) assert.equal((await page.request.get(address)).status(), 200, address);
  });

  it('has a match that is played as its listing says, beside a link to the bot recipe', async () => {
    const page = await openShowcase(WIDE);
    const section = page.locator('#versus');
    const match = section.locator('tetris-versus');
    const listing = await section.locator('pre').textContent();
    assert.equal(await match.evaluate(({ outerHTML }) => outerHTML), listing.replace('\n', ''));
    await match.getByRole('button', { name: 'Start' }).click();
    await page.waitForFunction(() => document.querySelector('#versus tetris-versus').snapshot().games[1].pieces > 0);
    await section.getByRole('link', { name: 'Write a bot' }).click();
    await page.waitForURL(/recipes\/bot.html$/);
  });

  it('has an editor, with a puzzle that can be solved', async () => {
    const page = await openShowcase(PHONE);
    const editor = page.locator('#editor tetris-editor');
    await editor.scrollIntoViewIfNeeded();
    await expectVerdict(editor, 'It can be solved.');
    await assertHealthy(page);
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

  it('plays from disk, where it gives the plain snippet and says what the builder needs', async () => {
    const served = await openShowcase();
    const page = await site.visit(pathToFileURL(projectPath('demo/index.html')).href);
    await gamesLoaded(page);
    await page.getByText('The builder needs a server').waitFor();
    assert.equal(await served.getByText('The builder needs a server').isVisible(), false);
    assert.equal(await page.locator('#snippet').textContent(), await served.locator('#snippet').textContent());
  });

  describe('builder', () => {
    it('never has its preview over the snippet', async () => {
      const page = await openShowcase(WIDE);
      const overlaps = await page.evaluate(() => {
        const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
        const positions = [];
        for (let top = 0; top < document.body.scrollHeight; top += 50) {
          scrollTo({ top });
          if (boxOf('#preview').bottom > boxOf('.snippet').top) positions.push(top);
        }
        return positions;
      });
      assert.deepEqual(overlaps, []);
    });

    it('writes a seed in any script so that no charset changes it', async () => {
      const page = await openShowcase();
      const seed = 'café 寿司 🎲';
      await control(page, 'seed').fill(seed);
      assert.deepEqual(await propertiesOf((await pasteSnippet(page)).locator('tetris-game'), 'seed'), { seed });
    });

    it('still has the choices after Back', async () => {
      const page = await openShowcase();
      await control(page, 'rules').selectOption('bomb');
      await control(page, 'menu').check();
      await control(page, 'seed').fill('42');
      const snippet = await page.locator('#snippet').textContent();
      await page.getByRole('link', { name: 'Recipes' }).click();
      await page.getByRole('link', { name: 'Own theme' }).click();
      await page.waitForURL(/theme/);
      await page.goBack();
      await control(page, 'seed').waitFor();
      assert.equal(await page.locator('#snippet').textContent(), snippet);
    });

    it('marks the text that keeps a game from starting, with the cause', async () => {
      const page = await openShowcase();
      await control(page, 'replay').fill('TGR1-9-a');
      await page.locator('#field-replay-hint strong', { hasText: /^Bad / }).waitFor();
      assert.deepEqual(await marked(page), ['replay']);
      await control(page, 'replay').fill('');
      assert.deepEqual(await marked(page), []);
    });

    it('previews a new game under a storage key, and stores nothing', async () => {
      const page = await openShowcase();
      await control(page, 'storage-key').fill('mine');
      await preview(page).evaluate((game) => {
        game.start();
        game.tap('hard-drop');
        game.pause();
      });
      await control(page, 'theme').selectOption('light');
      assert.deepEqual(await propertiesOf(preview(page), 'status'), { status: 'ready' });
      assert.deepEqual([await page.evaluate(() => localStorage.length), await marked(page)], [0, []]);
      assert.match(await page.locator('#snippet').textContent(), /storage-key="mine"/);
    });

    it('has a control for every attribute', async () => {
      const page = await openShowcase();
      const names = await page.locator('form [name]').evaluateAll((controls) => controls.map(({ name }) => name));
      const attributes = await page.evaluate(() => customElements.get('tetris-game').observedAttributes);
      // The wording fields write `messages`, and `id` is no setting.
      assert.deepEqual(
        attributes.filter((name) => !names.includes(name)),
        ['messages', 'id'],
      );
    });

    it('suggests a link to share, mends a bare one, and refuses what is no link', async () => {
      const page = await openShowcase();
      const linkOf = () => preview(page).getAttribute('share-url');
      await page.getByRole('button', { name: 'Use my page' }).click();
      assert.equal(await linkOf(), '#replay={replay}');
      await control(page, 'share-url').fill('example.com/play');
      assert.equal(await linkOf(), 'https://example.com/play#replay={replay}');
      await control(page, 'share-url').fill('mailto:{replay}');
      assert.equal(await linkOf(), null);
      assert.equal(await control(page, 'share-url').getAttribute('aria-invalid'), 'true');
    });

    it('offers full screen until that is switched off', async () => {
      const page = await openShowcase();
      assert.equal(await control(page, 'full-screen').isChecked(), true);
      assert.equal(await preview(page).getAttribute('full-screen'), null);
      await control(page, 'full-screen').uncheck();
      assert.deepEqual(await propertiesOf(preview(page), 'fullScreen'), { fullScreen: false });
    });

    it('changes a game under way, and its snippet gives that game', async () => {
      const page = await openShowcase();
      await control(page, 'autostart').check();
      await control(page, 'rules').selectOption('guideline');
      await control(page, 'theme').selectOption('retro');
      await control(page, 'seed').fill('42');
      await page.locator('form tetris-editor').scrollIntoViewIfNeeded();
      await loadText(page.locator('form tetris-editor'), 'X.........\nXXXXXXXXX.');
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
      const names = 'seed replay share-url font accent message-start over-text over-action over-link'.split(' ');
      for (const name of names) await control(page, name).fill(HOSTILE_TEXT);
      const blank = await pasteSnippet(page);

      const typed = { seed: HOSTILE_TEXT, replay: HOSTILE_TEXT };
      for (const game of [preview(page), blank.locator('tetris-game')]) {
        assert.deepEqual(await propertiesOf(game, ...Object.keys(typed)), typed);
        assert.equal(await game.evaluate(({ messages }) => messages.start), HOSTILE_TEXT);
        assert.deepEqual(await game.locator('[slot=over] > *').allTextContents(), [HOSTILE_TEXT, HOSTILE_TEXT]);
        assert.equal(await game.page().locator('img').count(), 0);
      }
    });

    it('marks a value that the game ignores, until it is mended', async () => {
      const page = await openShowcase();
      await control(page, 'start-level').fill('31');
      await control(page, 'time-limit').fill('soon');
      assert.deepEqual(await marked(page), ['time-limit', 'start-level']);
      await control(page, 'start-level').fill('30');
      assert.deepEqual(await marked(page), ['time-limit']);
    });

    it('resets to the documented snippet, and copies it', async () => {
      const page = await openShowcase({ permissions: ['clipboard-read', 'clipboard-write'] });
      await control(page, 'menu').check();
      await page.locator('#reset').click();
      await page.locator('button#copy').click();
      await page.getByText('Copied.').waitFor();
      assert.deepEqual((await page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/), [
        '<script type="module" src="tetris-game/loader.js"></script>',
        '<tetris-game style="display: block; height: min(600px, 90svh)">This game needs JavaScript.</tetris-game>',
      ]);
    });

    it('selects the snippet where there is no clipboard', async () => {
      const page = await openShowcase({ init: () => delete Navigator.prototype.clipboard });
      await page.locator('button#copy').click();
      assert.equal(await page.evaluate(() => String(getSelection())), await page.locator('#snippet').textContent());
    });
  });
});
