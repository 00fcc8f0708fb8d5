import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { PHONE } from '../../support/pages.mjs';
import { centreOf, fingersOn } from './support/fingers.mjs';
import { gameIn, painted, useSite, waitForValue } from './support/site.mjs';

const site = useSite();

/** The page's `performance.now` stands still, so that a busy machine cannot make two presses of a double one. */
async function playing(options, attributes = '') {
  const page = await site.open(`<tetris-game seed="1" ${attributes}></tetris-game>`, options);
  const game = gameIn(page);
  await page.waitForLoadState('networkidle');
  await game.useManualClock();
  await page.evaluate(() => {
    window.now = performance.now();
    performance.now = () => window.now;
  });
  await game.play();
  await painted(page);
  return { page, game, wait: (ms) => page.evaluate((time) => (window.now += time), ms) };
}

async function topOut(page, game) {
  await game.run((element) => {
    while (element.status === 'playing') element.tap('hard-drop');
  });
  await painted(page);
}

async function statusOf(page, game) {
  // A tap becomes a click a moment after the finger lifts.
  await sleep(100);
  await painted(page);
  return game.status();
}

describe('a press that was meant for the screen before', () => {
  it('does not leave the result when it is a tap to rotate, though a later tap does', async () => {
    const { page, game, wait } = await playing(PHONE);
    const fingers = await fingersOn(page);
    await topOut(page, game);
    await fingers.tap(game.button('Play again'));
    assert.equal(await statusOf(page, game), 'over');
    await wait(500);
    await fingers.tap(game.button('Play again'));
    await waitForValue(game.status, 'playing');
  });

  it('does not leave the result when it is a key that both drops and starts', async () => {
    const { page, game, wait } = await playing();
    await game.run((element) => (element.keys = { start: ['Space'] }));
    await topOut(page, game);
    await page.keyboard.press('Space');
    assert.equal(await game.status(), 'over');
    await wait(5000);
    await page.keyboard.press('Space');
    assert.equal(await game.status(), 'over');
    await game.button('Play again').press('Space');
    assert.equal(await game.status(), 'playing');
  });

  it('does nothing as the second tap on Stop', async () => {
    const { page, game } = await playing(PHONE);
    const fingers = await fingersOn(page);
    await game.run((element) => element.pause());
    const stop = await centreOf(game.button('Stop'));
    await fingers.tap(game.button('Stop'));
    await waitForValue(game.status, 'over');
    const { x, y, width, height } = await game.button('Play again').boundingBox();
    const point = { x: Math.min(stop.x, x + width - 2), y: Math.max(y + 2, Math.min(stop.y, y + height - 2)) };
    await Promise.all([fingers.down(point), fingers.up()]);
    assert.equal(await statusOf(page, game), 'over');
  });

  it('does nothing as the second Enter on Stop', async () => {
    const { page, game } = await playing();
    await page.keyboard.press('p');
    await game.button('Stop').press('Enter');
    await page.keyboard.press('Enter');
    assert.equal(await game.status(), 'over');
  });

  it('changes no setting as the second click on Settings, though a later click does', async () => {
    const { page, game, wait } = await playing({}, 'storage-key="k"');
    await page.keyboard.press('p');
    const { x, y } = await centreOf(game.button('Settings'));
    await page.mouse.click(x, y);
    const slider = game.element.getByLabel('Effects');
    await slider.evaluate(
      (input, [left, top]) => Object.assign(input.style, { position: 'fixed', width: '100px', left, top }),
      [`${x - 20}px`, `${y - 12}px`],
    );
    const box = await slider.boundingBox();
    await slider.evaluate((input, shift) => (input.style.translate = shift), `${x - 20 - box.x}px ${y - 12 - box.y}px`);
    await page.mouse.click(x, y);
    assert.equal(await slider.inputValue(), '70');
    await wait(500);
    await page.mouse.click(x, y);
    assert.notEqual(await slider.inputValue(), '70');
  });
});
