import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createBot, createGame } from 'tetris-game-element/engine';
import { PHONE } from '../../support/pages.mjs';
import { layoutFaults } from './support/layout-faults.mjs';
import { gameIn, painted, useSite } from './support/site.mjs';

const site = useSite();

const RULES = ['standard', 'guideline', 'bomb', 'stages', 'plain', 'classic'].map((rules) => `rules="${rules}"`);
const MODES = ['sprint', 'ultra', 'zen'].map((mode) => `mode="${mode}"`);
const GAMES = [
  ...RULES,
  ...MODES,
  'goal="perfect-clear" queue="TIO"',
  'menu rules="guideline" mode="ultra" previews="6"',
  'menu mode="zen" previews="6"',
];
const SCREENS = {
  'a 220 px sidebar': { style: 'width: 220px' },
  'a 400 px column': { style: 'width: 400px' },
  'its natural size': { style: '' },
  'a low banner': { style: 'width: 800px; height: 300px' },
  'a full screen': { style: 'width: 100%; height: 100vh', viewport: { width: 1920, height: 1080 } },
  'a small phone': { style: '', ...PHONE },
  "a small phone, at the README's height": { style: 'display: block; height: min(600px, 90svh)', ...PHONE },
  'a phone on its side, under a browser bar': { style: '', ...PHONE, viewport: { width: 568, height: 260 } },
  'a small phone on its side': { style: '', ...PHONE, viewport: { width: 568, height: 320 } },
};
/** Each status, and the methods that lead to it from the last. */
const STATUSES = { ready: [], playing: ['start'], paused: ['pause'], over: ['stop'] };

/** Takes every game on the page through the statuses. */
async function faultsInEveryStatus(page) {
  const faults = new Map();
  await page.waitForLoadState('networkidle');
  await page.evaluate(`window.layoutFaults = ${layoutFaults}`);
  await page.$$eval('tetris-game', async (games) => {
    const { ManualClock } = await import('/dist/lib/testing.js');
    for (const game of games) game.clock = new ManualClock();
  });
  for (const [status, methods] of Object.entries(STATUSES)) {
    await page.$$eval(
      'tetris-game',
      (games, names) => games.forEach((game) => names.map((name) => game[name]())),
      methods,
    );
    await painted(page);
    const found = await page.$$eval('tetris-game', (games) =>
      games.flatMap((game) => window.layoutFaults(game).map((fault) => [fault, game.title])),
    );
    for (const [fault, game] of found) if (!faults.has(fault)) faults.set(fault, `${fault} (${game}, ${status})`);
  }
  return [...faults.values()];
}

describe('every rule set and mode, in English and German', () => {
  for (const [screen, { style, ...device }] of Object.entries(SCREENS)) {
    it(`fits ${screen}`, async () => {
      const games = ['en', 'de'].flatMap((lang) =>
        GAMES.map(
          (game) => `<tetris-game lang="${lang}" ${game} title='${lang} ${game}' style="${style}"></tetris-game>`,
        ),
      );
      assert.deepEqual(await faultsInEveryStatus(await site.open(games.join(''), device)), []);
    });
  }
});

describe('a well of another size', () => {
  for (const screen of ['its natural size', 'a small phone']) {
    it(`fits ${screen}`, async () => {
      const { style, ...device } = SCREENS[screen];
      const sizes = [
        'columns="4" rows="8"',
        'columns="6" rows="30"',
        'columns="4" rows="40"',
        'columns="24" rows="12"',
      ];
      const games = sizes.map((size) => `<tetris-game ${size} title='${size}' style="${style}"></tetris-game>`);
      assert.deepEqual(await faultsInEveryStatus(await site.open(games.join(''), device)), []);
    });
  }
});

describe('a long result', () => {
  it('keeps each number whole in a low box', async () => {
    const played = createGame({ rules: 'guideline', mode: 'ultra', startLevel: 15, seed: 1 });
    const bot = createBot(played);
    while (played.snapshot().score < 1_000_000) bot.playPiece();
    played.stop();
    const page = await site.open('<tetris-game style="height: 260px"></tetris-game>', {
      ...PHONE,
      viewport: { width: 568, height: 260 },
    });
    await gameIn(page).run((game, replay) => game.restore(replay), played.getReplay());
    await painted(page);
    assert.deepEqual(await gameIn(page).run(layoutFaults), []);
  });
});

describe('a replay', () => {
  it('fits with its controls, from a sidebar to its natural size', async () => {
    const games = [220, 320, 600].map(
      (width) => `<tetris-game title="${width}" style="width: ${width}px"></tetris-game>`,
    );
    const page = await site.open(games.join(''), { lang: 'de' });
    const replay = await gameIn(page).run((game) => {
      const player = document.createElement(game.localName);
      player.start();
      player.tap('hard-drop');
      return player.getReplay();
    });
    await page.$$eval('tetris-game', (all, text) => all.forEach((game) => (game.replay = text)), replay);
    await page.getByRole('slider').last().waitFor();
    assert.deepEqual(await faultsInEveryStatus(page), []);
  });
});

describe('the settings', () => {
  it('scroll only downwards in a sidebar, with their buttons in view', async () => {
    const page = await site.open('<tetris-game menu style="width: 220px"></tetris-game>', { lang: 'de' });
    const game = gameIn(page);
    await game.button('Einstellungen').click();
    const overflow = await page
      .locator('tetris-settings .panel')
      .evaluate((list) => list.scrollWidth - list.clientWidth);
    assert.equal(overflow, 0);
    const box = await game.element.boundingBox();
    for (const button of await page.locator('tetris-settings .head button').all()) {
      const { x, y, width, height } = await button.boundingBox();
      assert.ok(x >= box.x && x + width <= box.x + box.width && y + height <= box.y + box.height);
    }
  });
});
