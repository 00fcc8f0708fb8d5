import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { activityOf, countWakeUps, trackActivity } from './support/activity.mjs';
import { gameIn, painted, STILL, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
/** Indices in the standard mapping. */
const PAD = { a: 0, b: 1, shoulder: 4, start: 9, up: 12, down: 13, left: 14, right: 15 };

function mockGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = { connected: false, mapping: 'standard', buttons, axes: [0, 0, 0, 0] };
  navigator.getGamepads = () => [null, window.pad.connected ? window.pad : null, window.otherPad];
  // A test can take over the time that frames report, so that a slow machine cannot stretch a bounce.
  const requestFrame = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => requestFrame((time) => callback(window.frameTime ?? time));
  const now = performance.now.bind(performance);
  performance.now = () => window.frameTime ?? now();
}

async function openWithPad(traits = {}, attributes = STILL) {
  const page = await site.open(`<tetris-game storage-key="k" ${attributes}></tetris-game><input>`, {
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
    /** Each is one frame of 17 ms: the names of the buttons that are down in it, or the axes. */
    async frames(...frames) {
      for (const frame of frames) {
        const axes = Array.isArray(frame) && frame;
        const down = axes ? [] : frame.split('+').map((name) => PAD[name]);
        await change(
          ([down, axes]) => {
            window.frameTime = performance.now() + 17;
            window.pad.buttons = window.pad.buttons.map((_, at) => ({ pressed: down.includes(at) }));
            window.pad.axes = axes || window.pad.axes;
          },
          [down, axes],
        );
      }
    },
    async tap(name) {
      await set(name, true);
      await set(name, false);
      await painted(page);
    },
  };
  await page.evaluate((given) => Object.assign(window.pad, given), traits);
  await game.useManualClock();
  await game.run((element) => element.focus());
  await pad.plug(true);
  // The gamepad's code is loaded on demand.
  await waitForValue(async () => (await activityOf(page)).frames, 1);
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
    await game.run((element) => element.resume());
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

/** `bindings` are stored as the player's own, for this kind of pad. */
async function playWithPad(traits = {}, bindings = {}) {
  const { page, game, pad } = await openWithPad(traits);
  await game.run(
    (element, pads) => {
      localStorage['tetris-game:bound:settings'] = JSON.stringify({ version: 1, data: { pads } });
      element.storageKey = 'bound';
    },
    { [traits.id ?? 'standard']: bindings },
  );
  await game.play();
  return { page, game, pad, pieces: async () => (await game.snapshot()).pieces };
}

describe('a drop on a gamepad', () => {
  it('acts in its first frame, and once however its contact bounces', async () => {
    const { pad, pieces } = await playWithPad();
    await pad.frames('up');
    assert.equal(await pieces(), 1);
    await pad.frames('', 'up', '', '', 'up', 'up+left', 'up', 'up', 'up', 'up');
    assert.equal(await pieces(), 1);
    await pad.frames('', '', '', 'up');
    assert.equal(await pieces(), 2);
  });

  it('is not set off by a diagonal, nor by a thumb that lifts off one or rocks across', async () => {
    const { game, pad, pieces } = await playWithPad();
    await pad.frames('left+up');
    assert.equal(await game.column(), 2);
    await pad.frames('left', 'left+up', 'up', 'up', 'up+right', 'right', 'right+up', 'up', '');
    assert.equal(await pieces(), 0);
  });

  it('follows a move at once, or a roll through the diagonal once it has settled', async () => {
    const { pad, pieces } = await playWithPad();
    await pad.frames('left', 'up');
    assert.equal(await pieces(), 1);
    await pad.frames('', '', 'right', 'right+up', 'up', 'up', 'up');
    assert.equal(await pieces(), 2);
  });

  it('comes after the hold and the turn of its frame', async () => {
    const { game, pad } = await playWithPad();
    await pad.frames('up+a+shoulder');
    const { hold, board } = await game.snapshot();
    assert.deepEqual([hold, board.map((row) => row.replaceAll('.', ''))], ['T', ['I', 'I', 'I', 'I']]);
  });

  it('on a face button acts while a direction is held, and a hold on the D-pad is guarded in its place', async () => {
    const { game, pad } = await playWithPad({}, { 'hard-drop': ['b1'], 'rotate-ccw': [], hold: ['b12'] });
    await pad.frames('left+b', 'left+up');
    const { hold, board } = await game.snapshot();
    assert.deepEqual({ hold, board }, { hold: null, board: ['...T......', '..TTT.....'] });
  });

  const otherPads = {
    hat: [[1.28], { left: ['h0<'], 'hard-drop': ['h0^'] }, [[0.71], [1], [1.28]], [-1]],
    stick: [
      [0, 0],
      { left: ['a0-'], 'hard-drop': ['a1-'] },
      [
        [-1, 0],
        [-1, -1],
        [0, 0],
      ],
      [0, -1],
    ],
    'D-pad': [[], { left: ['b14'], right: ['b15'], 'hard-drop': ['b12'] }, ['left', 'left+up', ''], 'up'],
  };
  for (const [id, [axes, bindings, brush, up]] of Object.entries(otherPads)) {
    it(`is guarded on the ${id} of a pad that is not standard`, async () => {
      const { game, pad, pieces } = await playWithPad({ mapping: '', id, axes }, bindings);
      await pad.frames(...brush, '', '');
      assert.deepEqual([await game.column(), await pieces()], [2, 0]);
      await pad.frames(up);
      assert.equal(await pieces(), 1);
    });
  }
});

describe('a gamepad in play', () => {
  it('turns once for a bouncing button, and moves for each of the quickest taps', async () => {
    const { game, pad } = await playWithPad();
    await pad.frames('left', '', 'left', 'a', '', 'a');
    assert.deepEqual([await game.column(), (await game.snapshot()).piece.rotation], [2, 1]);
  });

  it('calls a countdown off with Start, and carries what it holds through one', async () => {
    const { game, pad } = await openWithPad({}, 'mode="sprint" queue="T"');
    await game.play();
    for (let press = 0; press < 3; press++) await pad.tap('start');
    await game.advance(2000);
    assert.equal(await game.status(), 'paused');
    await pad.tap('start');
    await pad.frames('left+a');
    await game.advance(1545);
    assert.deepEqual([await game.column(), (await game.snapshot()).piece.rotation], [2, 1]);
  });

  it('pauses when it is lost, but not when an idle one is', async () => {
    const { page, game, pad } = await playWithPad();
    const pauses = await game.recordPauses();
    await pad.tap('left');
    for (const other of [{ index: 2, connected: true, mapping: 'standard', buttons: [], axes: [] }, null]) {
      await page.evaluate((given) => (window.otherPad = given), other);
      await painted(page);
    }
    assert.equal(await game.status(), 'playing');
    await pad.plug(false);
    assert.deepEqual([await game.status(), await pauses()], ['paused', ['player']]);
  });

  it('may turn itself off once the player has gone over to the keys', async () => {
    const { page, game, pad } = await playWithPad();
    await pad.tap('left');
    await page.keyboard.press('ArrowLeft');
    await pad.plug(false);
    assert.equal(await game.status(), 'playing');
  });
});
