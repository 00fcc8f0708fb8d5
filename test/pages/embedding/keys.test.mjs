import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { gameIn, painted, STILL, TALL_SPACE, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const GAME = `<tetris-game ${STILL}></tetris-game>`;

async function playIn(body) {
  const page = await site.open(body);
  const game = gameIn(page);
  await game.play();
  return { page, game, keyboard: page.keyboard };
}

/** Gives a function that reads the key events that reach the document from now on. */
async function recordKeys(page) {
  const events = await page.evaluateHandle(() => {
    const heard = [];
    for (const type of ['keydown', 'keyup']) {
      document.addEventListener(type, ({ key, defaultPrevented }) => heard.push({ type, key, defaultPrevented }));
    }
    return heard;
  });
  return () => events.jsonValue();
}

describe('keys on a shared page', () => {
  it('reach only the focused game, which works on when the other is removed', async () => {
    const page = await site.open(`<div style="display: flex">
      <tetris-game id="a" autostart ${STILL}></tetris-game><tetris-game id="b" autostart ${STILL}></tetris-game></div>`);
    const [a, b] = [gameIn(page, '#a'), gameIn(page, '#b')];
    await b.useManualClock();
    await b.element.click();
    await page.keyboard.press('ArrowLeft');
    assert.deepEqual([await a.column(), await b.column()], [3, 2]);
    await a.run((game) => game.remove());
    await page.keyboard.press('ArrowLeft');
    assert.equal(await b.column(), 1);
  });

  for (const [place, body] of Object.entries({
    'beside the game': `<input>${GAME}`,
    'slotted inside the game': `<tetris-game ${STILL}><div slot="layout"><input><tetris-board></tetris-board></div></tetris-game>`,
  })) {
    it(`type into a field ${place}, and leave the game alone`, async () => {
      const page = await site.open(body);
      const game = gameIn(page);
      await page.focus('input');
      await game.run((element) => element.start());
      const { piece } = await game.snapshot();
      await page.keyboard.type('xz cpr');
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.type('m');
      assert.equal(await page.inputValue('input'), 'xz cpmr');
      assert.deepEqual([await game.status(), (await game.snapshot()).piece], ['playing', piece]);
    });
  }

  it('do not scroll the page during play, even when held, but do once the focus is elsewhere', async () => {
    const { page, game, keyboard } = await playIn(GAME + TALL_SPACE);
    for (const key of ['ArrowDown', 'Space']) {
      for (let repeat = 0; repeat < 4; repeat++) await keyboard.down(key);
      await keyboard.up(key);
    }
    await painted(page);
    assert.deepEqual([await page.evaluate(() => scrollY), (await game.snapshot()).pieces], [0, 1]);
    await page.mouse.click(850, 100);
    await keyboard.press('Space');
    await waitForValue(() => page.evaluate(() => scrollY > 0));
  });

  it('do not scroll the page from the ready, paused and result screens either', async () => {
    const page = await site.open(GAME + TALL_SPACE);
    const game = gameIn(page);
    const heard = await recordKeys(page);
    for (const methods of [['focus'], ['start', 'pause'], ['stop']]) {
      await game.run((element, names) => names.forEach((name) => element[name]()), methods);
      for (const key of ['ArrowDown', 'Space', 'ArrowUp']) {
        for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down(key);
        await page.keyboard.up(key);
      }
    }
    assert.deepEqual([await heard(), await page.evaluate(() => scrollY)], [[], 0]);
  });

  it("are kept from the page's shortcuts only if the game uses them", async () => {
    const { page, keyboard } = await playIn(GAME);
    const heard = await recordKeys(page);
    for (const key of ['ArrowLeft', 'ArrowUp', 'z', 'c', 'Space', 'm', 'k', 'p', 'Enter']) await keyboard.press(key);
    assert.deepEqual(await heard(), [
      { type: 'keydown', key: 'k', defaultPrevented: false },
      { type: 'keyup', key: 'k', defaultPrevented: false },
    ]);
  });

  it('pass through in a chord with Ctrl, Alt or Meta', async () => {
    const { page, game, keyboard } = await playIn(GAME);
    const { piece } = await game.snapshot();
    const heard = await recordKeys(page);
    for (const modifier of ['Control', 'Alt', 'Meta']) await keyboard.press(`${modifier}+z`);
    const presses = (await heard()).filter(({ type, key }) => type === 'keydown' && key === 'z');
    assert.deepEqual(presses, Array(3).fill({ type: 'keydown', key: 'z', defaultPrevented: false }));
    assert.deepEqual((await game.snapshot()).piece, piece);
  });

  it('leave a game in play with one Tab either way, and Shift+Tab holds nothing', async () => {
    const { page, game, keyboard } = await playIn(`<input id="before">${GAME}<input id="after">`);
    const focused = () => page.evaluate(() => document.activeElement.id);
    await keyboard.press('Tab');
    assert.equal(await focused(), 'after');
    await game.play();
    await keyboard.press('Enter');
    await keyboard.press('Shift+Tab');
    const { hold, status } = await game.snapshot();
    assert.deepEqual([await focused(), hold, status], ['before', null, 'paused']);
  });

  it('tab through the pause screen and out', async () => {
    const { page, game, keyboard } = await playIn(`${GAME}<input>`);
    await keyboard.press('p');
    await game.button('Resume').waitFor();
    for (let tabs = 0; tabs < 10 && (await game.hasFocus()); tabs++) await keyboard.press('Tab');
    assert.equal(await page.evaluate(() => document.activeElement.localName), 'input');
  });

  it('pause with Escape, and close an enclosing dialog with the next', async () => {
    const page = await site.open(`<dialog>${GAME}</dialog>`);
    const game = gameIn(page);
    const isOpen = () => page.$eval('dialog', (dialog) => dialog.open);
    await page.$eval('dialog', (dialog) => dialog.showModal());
    await game.button('Start').click();
    await page.keyboard.press('Escape');
    assert.deepEqual([await game.status(), await isOpen()], ['paused', true]);
    await page.keyboard.press('Escape');
    assert.deepEqual([await game.status(), await isOpen()], ['paused', false]);
  });
});

describe('a key whose release never arrives', () => {
  const LOSSES = {
    'the focus leaves': (page) => page.focus('input'),
    'Meta goes down': (page) => page.keyboard.press('Meta'),
    "the browser's menu opens": (page) => page.dispatchEvent('tetris-game', 'contextmenu'),
  };
  for (const [cause, lose] of Object.entries(LOSSES)) {
    it(`is let go when ${cause}`, async () => {
      const { page, game, keyboard } = await playIn(`${GAME}<input>`);
      await game.useManualClock();
      await keyboard.down('ArrowLeft');
      await lose(page);
      await game.advance(1000);
      assert.equal(await game.column(), 2);
    });
  }
});
