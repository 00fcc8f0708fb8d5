import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { activityOf, countWakeUps, trackActivity } from './support/activity.mjs';
import { eventually, gameIn, painted, STILL, useSite } from './support/site.mjs';

const site = useSite();
/** Indices in the standard mapping. */
const PAD = { a: 0, b: 1, shoulder: 4, start: 9, up: 12, left: 14, right: 15 };

function mockGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = { connected: false, mapping: 'standard', buttons, axes: [0, 0, 0, 0] };
  navigator.getGamepads = () => [null, window.pad.connected ? window.pad : null];
}

async function openWithPad(traits = {}) {
  const page = await site.open(`<tetris-game storage-key="k" ${STILL}></tetris-game><input>`, {
    init: `(${trackActivity})(); (${mockGamepad})()`,
  });
  const game = gameIn(page);
  const change = async (job, argument) => {
    await page.evaluate(job, argument);
    await painted(page);
  };
  const set = (name, isDown) => change(([at, pressed]) => (window.pad.buttons[at] = { pressed }), [PAD[name], isDown]);
  const pad = {
    plug: (isIn) =>
      change((connected) => {
        window.pad.connected = connected;
        dispatchEvent(new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected'));
      }, isIn),
    tilt: (...values) => change((axes) => (window.pad.axes = axes), values),
    hold: (name) => set(name, true),
    async tap(name) {
      await set(name, true);
      await set(name, false);
    },
  };
  await page.evaluate((given) => Object.assign(window.pad, given), traits);
  await game.useManualClock();
  await game.run((element) => element.focus());
  await pad.plug(true);
  // The gamepad's code is loaded on demand.
  await eventually(async () => (await activityOf(page)).frames, 1);
  return { page, game, pad };
}

describe('a gamepad', () => {
  it('starts, pauses and resumes with Start', async () => {
    const { game, pad } = await openWithPad();
    for (const status of ['playing', 'paused', 'playing']) {
      await pad.tap('start');
      assert.equal(await game.status(), status);
    }
  });

  it('moves, rotates, holds and drops with its buttons', async () => {
    const { game, pad } = await openWithPad();
    for (const name of ['start', 'left', 'left', 'right']) await pad.tap(name);
    assert.equal(await game.column(), 2);
    for (const name of ['a', 'a', 'b']) await pad.tap(name);
    assert.equal((await game.snapshot()).piece.rotation, 1);
    for (const name of ['shoulder', 'up']) await pad.tap(name);
    const { hold, board } = await game.snapshot();
    assert.deepEqual({ hold, board }, { hold: 'T', board: ['...IIII...'] });
  });

  it('moves and soft drops with its stick, but not for a slight or an upward tilt', async () => {
    const { game, pad } = await openWithPad();
    await pad.tap('start');
    const row = await game.row();
    await pad.tilt(0.3, -1);
    assert.deepEqual([await game.column(), (await game.snapshot()).pieces], [3, 0]);
    await pad.tilt(-1, 0);
    await game.advance(1000);
    await pad.tilt(0, 1);
    assert.deepEqual([await game.column(), await game.row()], [0, row - 1]);
  });

  it('leaves nothing held when it is unplugged', async () => {
    const { game, pad } = await openWithPad();
    await pad.tap('start');
    await pad.hold('right');
    await pad.plug(false);
    await game.advance(1000);
    assert.equal(await game.column(), 4);
  });

  it('does nothing with a button or a stick that was already down, until it is moved', async () => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === PAD.start }));
    const { game, pad } = await openWithPad({ buttons, axes: [-1, 0] });
    assert.equal(await game.status(), 'ready');
    await game.play();
    await pad.tilt(-1, 0);
    await game.advance(1000);
    assert.equal(await game.column(), 3);
    await pad.tilt(0, 0);
    await pad.tilt(-1, 0);
    assert.equal(await game.column(), 2);
  });

  it('that is not standard does only what the player binds: buttons, a pedal and a hat', async () => {
    const HAT_AT_REST = 1.28;
    const { page, game, pad } = await openWithPad({ mapping: '', id: 'Wheel', axes: [-1, HAT_AT_REST] });
    await game.play();
    const { piece } = await game.snapshot();
    for (const name of Object.keys(PAD)) await pad.tap(name);
    await pad.tilt(1, HAT_AT_REST);
    await pad.tilt(-1, HAT_AT_REST);
    assert.deepEqual([await game.status(), (await game.snapshot()).piece], ['playing', piece]);

    const moves = {
      Left: async () => (await pad.tilt(-1, 0.71), pad.tilt(-1, HAT_AT_REST)),
      Rotate: () => pad.tap('b'),
      'Hard drop': async () => (
        await pad.tilt(0, HAT_AT_REST),
        await pad.tilt(1, HAT_AT_REST),
        pad.tilt(-1, HAT_AT_REST)
      ),
    };
    await page.keyboard.press('p');
    await game.button('Settings').press('Enter');
    for (const [name, move] of Object.entries(moves)) {
      await game.button(`Gamepad, ${name}: –`).click();
      await move();
    }
    await game.button('Gamepad, Rotate: B1').waitFor();
    await game.button('Done').click();
    await game.run((element) => element.resume());
    for (const move of Object.values(moves)) await move();
    assert.deepEqual((await game.snapshot()).board, ['...T......', '...TT.....', '...T......']);
    assert.match(await page.evaluate(() => localStorage['tetris-game:k:settings']), /"Wheel":.*"hard-drop":\["a0\+"\]/);
  });

  it('is polled only while it is connected and the game has the focus', async () => {
    const { page, game, pad } = await openWithPad();
    assert.ok((await countWakeUps(page)) > 0);
    await page.evaluate(() => document.querySelector('input').focus());
    assert.equal(await countWakeUps(page), 0);
    await pad.tap('start');
    assert.equal(await game.status(), 'ready');
    await pad.plug(false);
    await game.play();
    assert.equal(await countWakeUps(page), 0);
  });
});
