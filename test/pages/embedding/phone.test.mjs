import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LOADER_SCRIPT, PHONE } from '../../support/pages.mjs';
import { centreOf } from './support/fingers.mjs';
import { layoutFaults } from './support/layout-faults.mjs';
import { gameIn, painted, STILL, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const FORM = `<form slot="over">${'<p><label>Name <input size="6"></label></p>'.repeat(4)}</form>`;
/** A tap on a screen is ignored for this long if it repeats the one that opened the screen. */
const GUARD_MS = 550;

async function openOnPhone(body, [width, height] = [320, 568], options = {}) {
  const page = await site.open(body, { ...PHONE, viewport: { width, height }, head: LOADER_SCRIPT, ...options });
  const game = gameIn(page, 'tetris-game, tetris-versus');
  await waitForValue(game.status, 'ready');
  await page.waitForLoadState('networkidle');
  const tap = async (name) => {
    await page.waitForTimeout(GUARD_MS);
    await game.button(name).tap();
  };
  const toggle = async (label) => {
    await tap('Pause');
    await tap('Settings');
    await page.waitForTimeout(GUARD_MS);
    await page.getByLabel(label).tap();
    await tap('Done');
    await game.run((element) => element.resume());
  };
  return { page, game, tap, toggle };
}

/** Whether a finger on each end of the button would reach it, with nothing scrolled. */
function isReachable(button) {
  const { x, y, width, height } = button.getBoundingClientRect();
  return [y + 3, y + height - 3].every((at) => button.getRootNode().elementFromPoint(x + width / 2, at) === button);
}

describe('the guide to the gestures', () => {
  it('is shown as the first game begins, until a few pieces are placed, and never again', async () => {
    const { page, game, tap } = await openOnPhone(`<tetris-game ${STILL} storage-key="k"></tetris-game>`);
    const guide = page.getByText('Flick down');
    assert.equal(await guide.count(), 0);
    await tap('Start');
    await guide.waitFor();
    await game.run((element) => [1, 2, 3].forEach(() => element.tap('hard-drop')));
    assert.equal(await guide.count(), 0);
    await page.reload();
    await tap('Resume');
    await waitForValue(game.status, 'playing');
    await page.waitForLoadState('networkidle');
    assert.equal(await guide.count(), 0);
  });

  it('leaves out what the rules do not have', async () => {
    const { page, tap } = await openOnPhone('<tetris-game rules="classic"></tetris-game>');
    await tap('Start');
    await page.getByText('Drag', { exact: true }).waitFor();
    assert.equal(await page.getByText(/Flick down|Swipe up/).count(), 0);
  });
});

describe('the settings on a phone', () => {
  for (const [tag, size] of [
    ['tetris-game', [320, 454]],
    ['tetris-game', [320, 568]],
    ['tetris-game', [390, 844]],
    ['tetris-versus', [320, 454]],
    ['tetris-versus', [390, 844]],
  ]) {
    it(`give the room of hidden buttons to the well of a ${tag} at ${size.join(' by ')}, also after a reload`, async () => {
      const { page, game, tap, toggle } = await openOnPhone(`<${tag} storage-key="k"></${tag}>`, size);
      const wellWidth = async () => (await game.well.first().boundingBox()).width;
      const [before, box] = [await wellWidth(), await game.element.boundingBox()];
      await game.useManualClock();
      await game.play();
      await toggle('Buttons');
      await waitForValue(async () => (await wellWidth()) > 1.1 * before);
      assert.deepEqual([await game.button('Left').count(), await game.element.boundingBox()], [0, box]);
      assert.deepEqual(await game.run(layoutFaults), []);
      await tap('Pause');
      await page.reload();
      await waitForValue(async () => (await wellWidth()) > 1.1 * before);
    });
  }

  it('mirror the buttons, and keep Left on the left of Right', async () => {
    const { game, tap, toggle } = await openOnPhone(`<tetris-game ${STILL}></tetris-game>`);
    await tap('Start');
    await toggle('Left-handed');
    const [drop, left, right] = await Promise.all(
      ['Hard drop', 'Left', 'Right'].map((name) => centreOf(game.button(name))),
    );
    assert.ok(drop.x < left.x && left.x < right.x);
  });

  it('vibrate only once the player has asked for it', async () => {
    const init = () => (navigator.vibrate = () => (window.vibrations = (window.vibrations ?? 0) + 1));
    const { page, game, tap, toggle } = await openOnPhone(`<tetris-game ${STILL}></tetris-game>`, undefined, { init });
    await tap('Start');
    await game.button('Hard drop').tap();
    await toggle('Vibration');
    await game.button('Hard drop').tap();
    assert.deepEqual([(await game.snapshot()).pieces, await page.evaluate(() => window.vibrations)], [2, 1]);
  });

  it('come back with Undo after a slip onto Reset', async () => {
    const { page, tap, toggle } = await openOnPhone(`<tetris-game ${STILL} storage-key="k"></tetris-game>`);
    const stored = () => page.evaluate(() => JSON.parse(localStorage.getItem('tetris-game:k:settings')));
    await tap('Start');
    await toggle('Left-handed');
    const before = await stored();
    for (const name of ['Pause', 'Settings', 'Reset']) await tap(name);
    assert.equal(await stored(), null);
    await page.locator('tetris-settings').getByRole('button', { name: 'Undo', exact: true }).tap();
    assert.deepEqual([await stored(), await page.getByLabel('Left-handed').isChecked()], [before, true]);
  });

  it('open on the buttons, and have no field that would make Safari zoom', async () => {
    const { page, tap } = await openOnPhone('<tetris-game menu></tetris-game>');
    const sizes = (fields) => fields.map((field) => parseFloat(getComputedStyle(field).fontSize));
    await tap('Settings');
    await page.getByLabel('Buttons').waitFor();
    const [buttons, das] = await Promise.all(
      [page.getByText('Buttons'), page.getByText('Repeat delay (DAS)')].map(centreOf),
    );
    assert.ok(buttons.y < 150 && das.y > buttons.y);
    assert.equal(Math.min(...(await page.locator('input, select').evaluateAll(sizes))), 16);
  });
});

for (const size of [
  [320, 454],
  [667, 300],
]) {
  describe(`the cards at ${size.join(' by ')}`, () => {
    it('keep every button in view, and say so where the rest scrolls', async () => {
      const body = `<tetris-game menu mode="sprint" share-url="#{replay}">${FORM}</tetris-game>`;
      const { page, game } = await openOnPhone(body, size);
      for (const [method, names] of [
        ['reset', ['Start', 'Settings']],
        ['start', ['Pause']],
        ['pause', ['Resume', 'Restart', 'Stop', 'Settings', 'Menu']],
        ['stop', ['Play again', 'Menu', 'Analysis', 'Watch replay', 'Copy link']],
      ]) {
        await game.run((element, name) => element[name](), method);
        await painted(page);
        for (const name of [...names, 'Full screen']) assert.ok(await game.button(name).evaluate(isReachable), name);
      }
      const isCueShown = () =>
        page.locator('.choices').evaluate((choices) => getComputedStyle(choices, '::before').content !== 'none');
      await waitForValue(isCueShown, true);
      await page.locator('.body').evaluate((scroller) => scroller.scrollTo(0, 1000));
      await waitForValue(isCueShown, false);
    });

    for (const [tag, lang] of [
      ['tetris-game', 'es'],
      ['tetris-game', 'it'],
      ['tetris-game', 'ru'],
      ['tetris-versus', 'es'],
    ]) {
      it(`of a ${tag} fit in "${lang}", as do the panels`, async () => {
        const { page, game } = await openOnPhone(`<${tag} menu></${tag}>`, size, { lang });
        assert.ok(await game.element.locator('.primary').evaluate(isReachable));
        assert.deepEqual(await game.run(layoutFaults), []);
        await game.play();
        await painted(page);
        assert.deepEqual(await game.run(layoutFaults), []);
      });
    }
  });
}

describe('a click on the ready card', () => {
  const content =
    '<div slot="ready"><svg width="60" height="30" id="logo"></svg><label><input type="checkbox"> Agree</label></div>';
  for (const [target, status] of [
    ['#logo', 'playing'],
    ['label', 'ready'],
  ]) {
    it(`leaves the game ${status} if it is on the page's ${target}`, async () => {
      const page = await site.open(`<tetris-game>${content}</tetris-game>`);
      await page.locator(target).click();
      assert.equal(await gameIn(page).status(), status);
    });
  }
});

it('a desktop fetches nothing that only touch needs', async () => {
  const page = await site.open('<tetris-game></tetris-game>', { head: LOADER_SCRIPT });
  await gameIn(page).button('Start').click();
  await page.waitForLoadState('networkidle');
  const files = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  assert.deepEqual(
    files.filter((file) => !/\/(loader|registry|game)[.-]/.test(file)),
    [],
  );
});
