import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { activityOf, trackActivity } from './support/activity.mjs';
import { gameIn, painted, STILL, TALL_SPACE, useSite, waitForValue } from './support/site.mjs';

const site = useSite();

describe('a game as a guest on a page', () => {
  it('loads without taking the focus, scrolling, sounding, storing or calling out', async () => {
    const games = ['autostart', 'attract', 'menu'].map(
      (flag) => `<tetris-game ${flag} sound rules="bomb" storage-key="${flag}"></tetris-game>`,
    );
    const page = await site.open(games.join('') + TALL_SPACE + games.join(''), { init: trackActivity });
    await page.waitForLoadState('networkidle');
    const seen = await page.evaluate(() => ({
      focused: document.activeElement.localName,
      scrolled: scrollY,
      origins: [...new Set(performance.getEntriesByType('resource').map(({ name }) => new URL(name).origin))],
    }));
    assert.deepEqual(seen, { focused: 'body', scrolled: 0, origins: [site.server.origin] });
    assert.equal((await activityOf(page)).audioContexts, 0);
    // Leaving is the last chance to store something.
    await page.reload();
    assert.deepEqual(await page.context().storageState({ indexedDB: true }), { cookies: [], origins: [] });
  });

  it('does not scroll the page when a button in view is clicked', async () => {
    const page = await site.open(`<tetris-game ${STILL}></tetris-game>${TALL_SPACE}`);
    const mute = gameIn(page).button('Mute');
    await mute.waitFor();
    await page.evaluate(() => scrollTo(0, 520));
    const { x, y } = await mute.boundingBox();
    await page.mouse.click(x + 5, y + 5);
    await painted(page);
    assert.deepEqual([await gameIn(page).hasFocus(), await page.evaluate(() => scrollY)], [true, 520]);
  });

  it('submits no form with any of its buttons', async () => {
    const page = await site.open(`<form onsubmit="event.preventDefault(); window.submits++">
      <tetris-game menu touch-controls ${STILL}></tetris-game><button id="send">Send</button></form>
      <script>window.submits = 0</script>`);
    const game = gameIn(page);
    for (const name of ['Settings', 'Reset', 'Done', 'Start', 'Left', 'Hard drop', 'Mute', 'Pause', 'Stop']) {
      await game.button(name).click();
    }
    await page.keyboard.press('Enter');
    await page.click('#send');
    assert.equal(await page.evaluate(() => window.submits), 1);
  });

  it('tells a form around it of no change in its menu, settings or seek bar', async () => {
    const page = await site.open(`<form oninput="changes++" onchange="changes++">
      <tetris-game menu ${STILL}></tetris-game><input id="own"></form><script>changes = 0</script>`);
    const game = gameIn(page);
    await page.getByLabel('Rules').press('ArrowDown');
    await game.button('Settings').click();
    await page.getByLabel('Ghost piece').press('Space');
    await page.getByLabel('Music').press('ArrowRight');
    await game.run((element) => {
      element.start();
      element.stop();
      element.replay = element.getReplay();
    });
    await page.getByLabel('Speed', { exact: true }).press('ArrowDown');
    await page.getByLabel('Position').press('End');
    await page.locator('#own').press('a');
    assert.equal(await page.evaluate(() => window.changes), 1);
  });

  it('shows attributes and messages as text, never as markup', async () => {
    const markup = '<img id=injected>';
    const page = await site.open(`<tetris-game board="${markup}" seed="${markup}"></tetris-game>`);
    const game = gameIn(page);
    await game.run((element, text) => (element.messages = { score: text, error: text }), markup);
    await waitForValue(async () => (await game.element.getByText(markup).count()) >= 2);
    assert.equal(await page.locator('#injected').count(), 0);
  });

  it('looks the same with whatever an editor leaves inside the tag', async () => {
    const pictureWith = async (content) => {
      const page = await site.open(`<tetris-game ${STILL} seed="1">${content}</tetris-game>`);
      await painted(page);
      return page.screenshot();
    };
    const [bare, littered] = [await pictureWith(''), await pictureWith('\n <p>&nbsp;</p><br>Needs JavaScript\n')];
    assert.ok(bare.equals(littered));
  });

  for (const tag of ['tetris-game', 'tetris-versus']) {
    it(`lets a page be printed, when the window sizes its ${tag}`, async () => {
      const page = await site.open(`<h1>Title</h1><${tag} style="display: block; height: 70vh"></${tag}>`);
      await page.getByRole('button', { name: 'Start' }).waitFor();
      // A blank sheet has no font.
      assert.ok((await page.pdf()).includes('/Font'));
    });
  }

  it('leaves the text inside the tag to show when scripts are off', async () => {
    const page = await site.open('<tetris-game>Needs JavaScript</tetris-game>', { javaScriptEnabled: false });
    assert.ok(await page.getByText('Needs JavaScript').isVisible());
  });
});
