import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LOADER_SCRIPT } from '../../support/pages.mjs';
import { gameIn, painted, TALL_SPACE, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const SCREEN = { x: 0, y: 0, width: 900, height: 720 };

function asOnAnIphone() {
  delete Element.prototype.requestFullscreen;
  delete Document.prototype.fullscreenEnabled;
}

/** The tag is at the end of a page that scrolls smoothly, in a box that would trap a fixed element. */
async function openAtTheEnd(tag, init) {
  const body = `<style>html { scroll-behavior: smooth }</style>${TALL_SPACE}<input id="before">
    <div style="transform: translateX(1px); overflow: hidden"><${tag} style="width: 500px"></${tag}></div><input id="after">`;
  const page = await site.open(body, { head: LOADER_SCRIPT, init });
  const game = gameIn(page, tag);
  await page.evaluate(() => scrollTo({ top: 1e4, behavior: 'instant' }));
  await game.button('Full screen').waitFor();
  await page.evaluate(() => scrollTo({ top: 1e4, behavior: 'instant' }));
  const box = () => game.element.boundingBox();
  const usualBox = await box();
  const enter = async () => {
    await game.button('Full screen').click();
    await waitForValue(box, SCREEN);
    await waitForValue(() => game.run((element) => element.matches(':fullscreen, :popover-open')));
  };
  return { page, game, box, usualBox, enter };
}

for (const [browser, init] of Object.entries({ with: undefined, without: asOnAnIphone })) {
  describe(`full screen ${browser} requestFullscreen`, () => {
    for (const tag of ['tetris-game', 'tetris-versus']) {
      it(`is filled by a ${tag}, which takes the keys, and gives back the scroll and the focus`, async () => {
        const { page, game, box, usualBox, enter } = await openAtTheEnd(tag, init);
        await page.evaluate(() => document.querySelector('#before').focus({ preventScroll: true }));
        await enter();
        assert.equal(await game.hasFocus(), true);
        await game.run((element) => element.start());
        await game.button('Full screen').click();
        await waitForValue(box, usualBox);
        await waitForValue(
          () => page.evaluate(() => [document.activeElement.id, document.fullscreenElement]),
          ['before', null],
        );
        assert.deepEqual([await game.status(), await game.element.getAttribute('popover')], ['paused', null]);
      });
    }

    it('ends when the page turns it off, or moves the tag', async () => {
      const { page, game, box, usualBox, enter } = await openAtTheEnd('tetris-game', init);
      await enter();
      await game.run((element) => element.parentNode.append(element));
      await waitForValue(async () => (await box()).width, usualBox.width);
      await enter();
      await game.run((element) => element.setAttribute('full-screen', 'off'));
      await waitForValue(box, usualBox);
      await waitForValue(() => page.evaluate(() => document.fullscreenElement), null);
      assert.equal(await game.button('Full screen').count(), 0);
    });
  });
}

it('full screen gets out of a transformed box also with no popover, as in Safari 16', async () => {
  const init = `delete Element.prototype.requestFullscreen; delete HTMLElement.prototype.showPopover;`;
  const { page, game, box, usualBox } = await openAtTheEnd('tetris-game', init);
  await game.button('Full screen').click();
  await waitForValue(box, SCREEN);
  await game.button('Full screen').click();
  await waitForValue(box, usualBox);
  assert.equal(
    await page.locator('div:has(> tetris-game)').getAttribute('style'),
    'transform: translateX(1px); overflow: hidden;',
  );
});

describe('leaving full screen', () => {
  it('comes when the page hides the tag', async () => {
    const { page, game, enter } = await openAtTheEnd('tetris-game');
    await enter();
    await game.run((element) => (element.hidden = true));
    await waitForValue(() => page.evaluate(() => document.fullscreenElement), null);
  });

  it('by the browser puts the page back too', async () => {
    const { page, box, usualBox, enter } = await openAtTheEnd('tetris-game');
    await enter();
    await page.evaluate(() => document.exitFullscreen());
    await waitForValue(box, usualBox);
  });

  it('pauses a game that keeps the focus', async () => {
    const { game, box, usualBox, enter } = await openAtTheEnd('tetris-game', asOnAnIphone);
    await game.button('Start').click();
    await enter();
    await game.run((element) => element.resume());
    assert.equal(await game.status(), 'playing');
    await game.button('Full screen').click();
    await waitForValue(box, usualBox);
    assert.deepEqual([await game.status(), await game.hasFocus()], ['paused', true]);
  });

  it('takes a second Escape, after the one that pauses', async () => {
    const { page, game, box, usualBox, enter } = await openAtTheEnd('tetris-game', asOnAnIphone);
    await enter();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
    await painted(page);
    assert.deepEqual([await game.status(), await box()], ['paused', SCREEN]);
    await page.keyboard.press('Escape');
    await waitForValue(box, usualBox);
  });

  it('comes with a Tab into the page, so the focus is never hidden', async () => {
    const { page, box, usualBox, enter } = await openAtTheEnd('tetris-game', asOnAnIphone);
    await enter();
    // Past Start and the button itself.
    for (let press = 0; press < 3; press++) await page.keyboard.press('Tab');
    await waitForValue(box, usualBox);
    assert.equal(await page.evaluate(() => document.activeElement.id), 'after');
  });
});
