import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { importSource } from '../../../scripts/import-source.mjs';
import { PHONE } from '../../support/pages.mjs';
import { layoutFaults } from './support/layout-faults.mjs';
import { gameIn, painted, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const { LANGUAGES } = await importSource('src/i18n/languages.ts');
const TAGS = ['en', ...Object.keys(LANGUAGES)];
const DEVICES = { wide: {}, 'at 320 px': PHONE };

/** Runs in the page. Takes one game in each language through the screens, and gives what does not fit. */
async function tour(tags) {
  const { ManualClock } = await import('/dist/lib/testing.js');
  const faults = new Map();
  const frame = () => new Promise(requestAnimationFrame);
  const findAll = (element, selector) =>
    [...(element.shadowRoot?.querySelectorAll('*') ?? [])].flatMap((child) => [
      ...(child.matches(selector) ? [child] : []),
      ...findAll(child, selector),
    ]);
  // Only a game reads back all of its texts.
  const messages = {};
  const messagesOf = (game) =>
    game.localName === 'tetris-game' ? (messages[game.lang] = game.messages) : messages[game.lang];
  const shown = (game, key, selector = '*') => {
    const text = messagesOf(game)[key];
    return findAll(game, selector).find((part) => part.textContent === text);
  };
  let games = [];

  const each = (job) => games.forEach(job);
  const press = (key) => each((game) => shown(game, key, 'button').click());

  async function until(what, isThere) {
    const deadline = performance.now() + 20_000;
    while (!games.every(isThere)) {
      if (performance.now() > deadline)
        throw new Error(`Never saw ${what} in ${games.filter((game) => !isThere(game)).map(({ lang }) => lang)}`);
      await frame();
    }
  }

  async function open(attributes, name = 'tetris-game') {
    document.body.innerHTML = tags.map((tag) => `<${name} lang="${tag}" ${attributes}></${name}>`).join('');
    games = [...document.body.children];
    each((game) => (game.clock = new ManualClock()));
    await until('the language', (game) => findAll(game, '.frame')[0]?.lang === game.lang);
  }

  /** `sign` is a message or a selector which shows that the screen is there. */
  async function check(screen, sign) {
    await until(screen, (game) => (sign in messagesOf(game) ? shown(game, sign) : findAll(game, sign).length));
    await frame();
    await frame();
    for (const game of games) {
      for (const fault of window.layoutFaults(game)) faults.set(`${game.lang}: ${fault}`, screen);
    }
  }

  await open('menu rules="guideline" storage-key="tour" share-url="/?replay={replay}"');
  await check('menu', 'select');
  each((game) => game.start());
  each((game) => game.tap('hard-drop'));
  await check('playing', '.invitation');
  each((game) => game.clock.advance(11_000));
  each((game) => game.pause());
  await check('paused', 'paused');
  press('settings');
  // A game looks for a gamepad only while it has the focus.
  for (const game of games) {
    game.focus();
    await until('the gamepad', (other) => other !== game || shown(game, 'gamepad'));
  }
  await check('settings', 'gamepad');
  each((game) => findAll(game, '.binding button')[0].click());
  await check('choosing a key', 'chooseKey');
  each((game) => findAll(game, '.binding button').at(-1).click());
  await check('choosing a button', 'chooseButton');
  press('done');
  await until('the pause', (game) => !findAll(game, 'tetris-settings').length);
  press('restart');
  await check('giving up', 'dropGame');
  each((game) => game.stop());
  await check('result', 'copyLink');
  each((game) => game.restart());
  each((game) => game.stop());
  await check('result with a best', '.best');
  press('copyLink');
  await check('link copied', 'copied');
  press('watchReplay');
  await check('replay', '[type=range]');

  const tenLines = `board="${Array(10).fill('XXX....XXX').join('/')}" queue="${'I'.repeat(10)}"`;
  await open(`mode="sprint" goal="lines:10" ${tenLines}`);
  each((game) => (game.storageKey = game.lang));
  for (const wait of [400, 300]) {
    each((game) => game.restart());
    for (let line = 0; line < 10; line++) {
      each((game) => game.tap('hard-drop'));
      each((game) => game.clock.advance(wait));
    }
  }
  await check('sprint won', 'newBest');
  press('analysis');
  await check('analysis', 'previousBest');

  await open('menu rules="classic" mode="sprint"');
  await check('menu of a classic sprint', 'classicRules');
  await open('rules="classic"');
  await check('classic', 'start');

  await open('mode="ultra" time-limit="20" seed="tour"');
  await check('timed', 'start');
  each((game) => game.start());
  each((game) => game.clock.advance(25_000));
  await check('time up', 'timeUp');

  await open('mode="marathon" goal="score:25000" time-limit="60"');
  await check('goal', 'start');

  await open('mode="sprint" rules="stages" goal="lines:21" board="XXX....XXX" queue="IO"');
  await check('sprint', 'start');
  each((game) => game.start());
  each((game) => game.clock.advance(4000));
  each((game) => game.tap('hard-drop'));
  await check('a line cleared', '.invitation');

  await open('goal="perfect-clear" queue="O" board="XXXX..XXXX"');
  await check('puzzle', 'puzzle');
  each((game) => game.start());
  each((game) => game.tap('hard-drop'));
  each((game) => game.clock.advance(1000));
  await check('puzzle lost', 'failed');

  for (const opponent of ['bot', 'player']) {
    const lose = (game) => {
      while (game.snapshot().games[0].status !== 'over') game.tap('hard-drop');
    };
    await open(`opponent="${opponent}" bot-level="10"`, 'tetris-versus');
    await check(`versus a ${opponent}`, 'versus');
    each((game) => game.start());
    each(lose);
    await check('round lost', '.card');
    each((game) => game.clock.advance(3500));
    each((game) => game.pause());
    await check('match paused', 'paused');
    press('settings');
    await check('settings of a match', 'done');
    each((game) => game.resume());
    each(lose);
    await check('match lost', 'rematch');
  }

  await window.goOffline();
  await open('board="v115@vhAAgH"');
  await check('load failure', 'loadFailed');
  return [...faults].map(([fault, screen]) => `${fault} (${screen})`);
}

function mockDevices() {
  navigator.getGamepads = () => [{ connected: true, mapping: 'standard', buttons: [], axes: [] }];
  navigator.clipboard.writeText = async () => {};
}

describe('every language', () => {
  for (const [name, device] of Object.entries(DEVICES)) {
    it(`fits every screen, ${name}`, async () => {
      const page = await site.open('', { ...device, init: mockDevices });
      await page.exposeFunction('goOffline', async () => {
        await page.route('**/dist/browser/*', (route) => route.fulfill({ status: 404 }));
      });
      await page.evaluate(`window.layoutFaults = ${layoutFaults}`);
      const faults = await page.evaluate(tour, TAGS);
      // The browser itself logs each failed request.
      page.problems = page.problems.filter((problem) => !/404|Could not load/.test(problem));
      assert.deepEqual(faults, []);
    });
  }

  it('is measured by a check that sees a text which is too long', async () => {
    const messages = JSON.stringify({ start: 'W'.repeat(40), move: 'W'.repeat(40), bomb: 'W'.repeat(40) });
    const page = await site.open(`<tetris-game menu messages='${messages}'></tetris-game>`);
    await page.getByRole('combobox').first().waitFor();
    await painted(page);
    const faults = (await gameIn(page).run(layoutFaults)).join('\n');
    for (const fault of [/spills out/, /ellipsis/, /cut off/]) assert.match(faults, fault);
  });
});

describe('Arabic', () => {
  const styleOf = (text) =>
    text.evaluate((element) => [
      getComputedStyle(element).direction,
      parseFloat(getComputedStyle(element).letterSpacing) || 0,
    ]);

  for (const dir of ['', 'dir="ltr"', 'dir="rtl"']) {
    it(`runs from the right with its letters joined, under ${dir || 'no dir'}`, async () => {
      const page = await site.open(`<div ${dir}><tetris-game lang="ar" menu></tetris-game></div>`);
      const text = (words) => page.getByText(words, { exact: true }).first();
      for (const words of ['ماراثون', 'النقاط', 'التالي', 'تحريك'])
        assert.deepEqual(await styleOf(text(words)), ['rtl', 0]);
      const [left, right] = [await text('←').boundingBox(), await text('→').boundingBox()];
      assert.ok(left.x < right.x);
      await gameIn(page).button('الإعدادات').click();
      assert.deepEqual(await styleOf(text('المفاتيح')), ['rtl', 0]);
    });
  }
});

describe('Turkish', () => {
  for (const attributes of ['', `messages='{"start": "Haydi"}'`]) {
    it(`keeps the dot on a capital i${attributes && ", beside a page's own messages"}`, async () => {
      const page = await site.open(`<tetris-game lang="tr" ${attributes}></tetris-game>`);
      await waitForValue(() => page.getByText('Seviye').innerText(), 'SEVİYE');
      assert.equal(await page.getByText('Satır', { exact: true }).innerText(), 'SATIR');
    });
  }
});
