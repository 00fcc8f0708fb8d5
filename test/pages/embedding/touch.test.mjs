import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PHONE } from '../../support/pages.mjs';
import { centreOf, fingersOn } from './support/fingers.mjs';
import { gameIn, ONE_LINE_AWAY, painted, STILL, TALL_SPACE, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const UPRIGHT = PHONE.viewport;
const ON_ITS_SIDE = { width: UPRIGHT.height, height: UPRIGHT.width };
const BUTTONS = ['Left', 'Right', 'Rotate', 'Rotate left', 'Soft drop', 'Hard drop', 'Hold', 'Pause'];

async function openOnPhone(attributes, { viewport = UPRIGHT, below = '', inside = '' } = {}) {
  const page = await site.open(`<tetris-game ${attributes}>${inside}</tetris-game>${below}`, { ...PHONE, viewport });
  const game = gameIn(page);
  await game.button('Left').waitFor();
  await page.waitForLoadState('networkidle');
  await painted(page);
  return { page, game, fingers: await fingersOn(page) };
}

async function playOnPhone(attributes, options) {
  const { page, game, fingers } = await openOnPhone(attributes, options);
  await fingers.tap(game.button('Start'));
  await waitForValue(game.status, 'playing');
  await painted(page);
  return { page, game, fingers };
}

async function cellSizeOf(game, columns = 10) {
  return (await game.well.boundingBox()).width / columns;
}

for (const [posture, viewport] of Object.entries({ upright: UPRIGHT, 'on its side': ON_ITS_SIDE })) {
  describe(`a small phone, ${posture}`, () => {
    it('shows the well and buttons of 44 px together', async () => {
      const { game } = await playOnPhone(STILL, { viewport });
      for (const [name, locator] of [['well', game.well], ...BUTTONS.map((label) => [label, game.button(label)])]) {
        const { x, y, width, height } = await locator.boundingBox();
        assert.ok(Math.min(width, height) >= 44, `${name} is ${width} by ${height}`);
        assert.ok(x >= 0 && y >= 0 && x + width <= viewport.width && y + height <= viewport.height, `${name} is cut`);
      }
    });

    it('clears a line with the buttons', async () => {
      const { game, fingers } = await playOnPhone(ONE_LINE_AWAY, { viewport });
      await game.useManualClock();
      for (const name of ['Left', 'Left', 'Left', 'Hard drop']) await fingers.tap(game.button(name));
      assert.equal((await game.snapshot()).lines, 1);
    });

    it('clears a line with a drag and a flick', async () => {
      const { game, fingers } = await playOnPhone(ONE_LINE_AWAY, { viewport });
      const cell = await cellSizeOf(game);
      await fingers.drag(game.well, { right: -3.2 * cell });
      await fingers.drag(game.well, { down: 5 * cell, ms: 60 });
      assert.equal((await game.snapshot()).lines, 1);
    });
  });
}

describe('gestures on the well', () => {
  it('rotate once for each tap, with no zoom on a double tap', async () => {
    const { page, game, fingers } = await playOnPhone(STILL);
    await fingers.tap(game.well);
    await fingers.tap(game.well);
    await painted(page);
    assert.deepEqual([(await game.snapshot()).piece.rotation, await page.evaluate(() => visualViewport.scale)], [2, 1]);
  });

  it('soft drop a row for each cell of a slow drag, and do not scroll the page', async () => {
    const { page, game, fingers } = await playOnPhone(STILL, { below: TALL_SPACE });
    const [cell, row] = [await cellSizeOf(game), await game.row()];
    await fingers.drag(game.well, { down: -2 * cell });
    await fingers.drag(game.well, { down: 4.2 * cell });
    assert.deepEqual([await game.row(), await page.evaluate(() => scrollY)], [row - 4, 0]);
  });

  for (const [situation, attributes, columns] of [
    ['when the game is scaled', 'style="scale: 0.6"', 10],
    ['in a well with walls', 'rules="plain"', 12],
  ]) {
    it(`keep the piece under the finger ${situation}`, async () => {
      const { game, fingers } = await playOnPhone(`${STILL} ${attributes}`);
      const column = await game.column();
      await fingers.drag(game.well, { right: 3.2 * (await cellSizeOf(game, columns)) });
      assert.equal(await game.column(), column + 3);
    });
  }

  it('under the classic rules lose no cell of a quick drag, and push for as long as the finger stays down', async () => {
    const { game, fingers } = await playOnPhone('rules="classic" queue="T"');
    await game.useManualClock();
    const [cell, column] = [await cellSizeOf(game), await game.column()];
    await fingers.drag(game.well, { right: -3.2 * cell, ms: 30 });
    await game.advance(60);
    assert.equal(await game.column(), column - 3);
    await fingers.down(await centreOf(game.well));
    await fingers.move({ down: 1.5 * cell });
    await game.advance(300);
    await fingers.up();
    const row = await game.row();
    await game.advance(300);
    assert.deepEqual([row <= 11, await game.row()], [true, row]);
  });

  it('hold with a swipe up, whose arc does not move the next piece', async () => {
    const { game, fingers } = await playOnPhone(STILL);
    const cell = await cellSizeOf(game);
    await fingers.drag(game.well, { down: -4 * cell, right: 1.5 * cell, ms: 150 });
    assert.deepEqual([(await game.snapshot()).hold, await game.column()], ['T', 3]);
  });

  it('do not hold when a sideways drag drifts upwards', async () => {
    const { game, fingers } = await playOnPhone(STILL);
    const cell = await cellSizeOf(game);
    await fingers.down(await centreOf(game.well));
    await fingers.move({ right: 1.2 * cell });
    await fingers.move({ down: -5 * cell });
    await fingers.up();
    assert.deepEqual([(await game.snapshot()).hold, await game.column()], [null, 4]);
  });

  it('let a tap on Pause follow a flick at once', async () => {
    const { game, fingers } = await playOnPhone(STILL);
    await fingers.drag(game.well, { down: 6 * (await cellSizeOf(game)), ms: 40 });
    await fingers.tap(game.button('Pause'));
    await waitForValue(game.status, 'paused');
  });

  it('include a tap on the Hold panel', async () => {
    const { game, fingers } = await playOnPhone(STILL);
    await fingers.tap(game.element.locator('tetris-hold'));
    assert.equal((await game.snapshot()).hold, 'T');
  });

  it('do nothing more once the touch is cancelled', async () => {
    const { game, fingers } = await playOnPhone(STILL);
    await fingers.down(await centreOf(game.well));
    await fingers.move({ down: 5 * (await cellSizeOf(game)), ms: 60 });
    await fingers.cancel();
    assert.equal((await game.snapshot()).pieces, 0);
  });

  it('take up a game that started by itself', async () => {
    const { game, fingers } = await openOnPhone(`${STILL} autostart`);
    await fingers.drag(game.well, { right: 2.2 * (await cellSizeOf(game)) });
    assert.deepEqual([await game.column(), await game.hasFocus()], [5, true]);
  });
});

describe('the on-screen buttons', () => {
  async function holdRight() {
    const phone = await playOnPhone(STILL);
    await phone.game.useManualClock();
    await phone.fingers.down(await centreOf(phone.game.button('Right')));
    assert.equal(await phone.game.column(), 4);
    return phone;
  }

  it('repeat while held, as another thumb rotates', async () => {
    const { game, fingers } = await holdRight();
    await fingers.tap(game.button('Rotate'), 1);
    await game.advance(1000);
    assert.deepEqual([(await game.snapshot()).piece.rotation, await game.column()], [1, 8]);
  });

  it('pause under one thumb while the other is down', async () => {
    const { game, fingers } = await holdRight();
    await fingers.tap(game.button('Pause'), 1);
    assert.equal(await game.status(), 'paused');
  });

  it('keep Pause away from the thumbs', async () => {
    const { game } = await playOnPhone(STILL);
    const [pause, left] = await Promise.all(['Pause', 'Left'].map((name) => centreOf(game.button(name))));
    assert.ok(pause.x - left.x > 100 && left.y - pause.y > 100);
  });

  it('have a Pause of their own in the layout of a page, which resumes with the next tap', async () => {
    const layout = '<div slot="layout"><tetris-board></tetris-board><tetris-controls></tetris-controls></div>';
    const { page, game, fingers } = await playOnPhone(STILL, { inside: layout });
    const toggle = game.element.locator('tetris-controls').getByRole('button', { name: /Pause|Resume/ });
    for (const status of ['paused', 'playing']) {
      await fingers.tap(toggle);
      await painted(page);
      await waitForValue(game.status, status);
    }
  });

  for (const [ending, end] of Object.entries({
    'the finger lifts': ({ fingers }) => fingers.up(),
    'the touch is cancelled': ({ fingers }) => fingers.cancel(),
    'the page takes them away': ({ game }) => game.run((element) => (element.touchControls = 'off')),
  })) {
    it(`let go when ${ending}`, async () => {
      const phone = await holdRight();
      await end(phone);
      await phone.game.advance(1000);
      assert.equal(await phone.game.column(), 4);
    });
  }

  it('work with a mouse, let go when it slides off, and leave Space to the game', async () => {
    const page = await site.open(`<tetris-game touch-controls ${STILL}></tetris-game>`);
    const game = gameIn(page);
    await game.useManualClock();
    await game.button('Start').click();
    await game.button('Left').click();
    await page.mouse.down();
    await page.mouse.move(850, 10);
    await page.mouse.up();
    await game.advance(1000);
    assert.equal(await game.column(), 1);
    await page.keyboard.press('Space');
    assert.equal((await game.snapshot()).pieces, 1);
  });
});

describe('the page around a game on a phone', () => {
  for (const [status, methods] of Object.entries({ ready: [], paused: ['start', 'pause'], over: ['start', 'stop'] })) {
    it(`scrolls from the well and from the buttons while the game is ${status}`, async () => {
      for (const pick of [(game) => game.well, (game) => game.button('Left')]) {
        const { page, game, fingers } = await openOnPhone(STILL, { below: TALL_SPACE });
        await game.run((element, names) => names.forEach((name) => element[name]()), methods);
        await painted(page);
        await fingers.drag(pick(game), { down: -120 });
        await waitForValue(() => page.evaluate(() => scrollY > 0));
        assert.equal(await game.status(), status);
      }
    });
  }

  it('keeps the game when the phone is turned', async () => {
    const { page, game, fingers } = await playOnPhone(STILL);
    await game.useManualClock();
    await fingers.tap(game.button('Hard drop'));
    const before = await game.snapshot();
    await page.setViewportSize(ON_ITS_SIDE);
    await painted(page);
    assert.deepEqual(await game.snapshot(), before);
  });
});
