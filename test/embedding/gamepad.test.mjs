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

async function openWithPad() {
  const page = await site.open(`<tetris-game ${STILL}></tetris-game><input>`, {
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
    tilt: (x, y) => change((axes) => (window.pad.axes = axes), [x, y]),
    hold: (name) => set(name, true),
    async tap(name) {
      await set(name, true);
      await set(name, false);
    },
  };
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
