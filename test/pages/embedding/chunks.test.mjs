import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { createGame } from 'tetris-game-element/engine';
import { projectPath } from '../../../scripts/project.mjs';
import { gameIn, painted, STILL, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const FAILURE = 'A part of the game did not load.';

/** A game whose chunks all fail, or stall, from the moment that `attributes` are set. */
async function openOffline(attributes = {}, { stalls = false } = {}) {
  const page = await site.open(`<tetris-game ${STILL}></tetris-game>`);
  const game = gameIn(page);
  const waiting = [];
  await page.route('**/dist/browser/*', (route) => (stalls ? waiting.push(route) : route.fulfill({ status: 404 })));
  const errors = await game.element.evaluateHandle((element, given) => {
    const messages = [];
    element.addEventListener('game-error', ({ detail }) => messages.push(detail.message));
    for (const [name, value] of Object.entries(given)) element.setAttribute(name, value);
    return messages;
  }, attributes);
  return {
    page,
    game,
    errors: () => errors.jsonValue(),
    screen: () => game.element.locator('tetris-overlay .root').first().innerText(),
    async reconnect() {
      for (const route of waiting) await route.continue();
      await page.unroute('**/dist/browser/*');
      // The browser itself logs each failed request.
      page.problems = page.problems.filter((problem) => !problem.includes('404'));
    },
  };
}

describe('an extra that does not arrive', () => {
  /** A page that is not in English gets the cause there. */
  function expectCauseInConsole(page) {
    const warnings = page.problems.splice(0).filter((problem) => !problem.includes('404'));
    assert.deepEqual(warnings, ['<tetris-game>: Could not load the language.']);
  }

  for (const [title, attributes] of Object.entries({
    sound: { sound: '' },
    bot: { attract: '' },
    language: { lang: 'de' },
  })) {
    it(`is reported once, and play goes on without the ${title}`, async () => {
      const { page, game, errors, screen, reconnect } = await openOffline(attributes);
      await painted(page);
      await game.button('Start').click();
      await waitForValue(errors, [`Could not load the ${title}.`]);
      for (const key of ['p', 'p', 'Space']) await page.keyboard.press(key);
      await page.waitForLoadState('networkidle');
      await painted(page);
      assert.deepEqual([(await game.snapshot()).pieces, await screen(), (await errors()).length], [1, '', 1]);
      await reconnect();
      if (attributes.lang) expectCauseInConsole(page);
    });
  }

  it('is tried again when the player next starts', async () => {
    const { page, game, errors, reconnect } = await openOffline({ lang: 'de' });
    await waitForValue(async () => (await errors()).length, 1);
    await reconnect();
    await game.button('Start').click();
    await game.element.getByText('Punkte').waitFor();
    expectCauseInConsole(page);
  });
});

describe('a feature that is needed', () => {
  const replay = createGame().getReplay();

  for (const [name, attributes, arrival] of [
    ['fumen', { board: 'v115@vhAAgH' }, (game) => waitForValue(game.status, 'playing')],
    ['replay', { replay }, (game) => game.element.getByRole('slider').waitFor()],
    ['menu', { menu: '' }, (game) => game.element.getByLabel('Rules').waitFor()],
  ]) {
    it(`says that the ${name} is loading`, async () => {
      const { screen, reconnect } = await openOffline(attributes, { stalls: true });
      await waitForValue(async () => (await screen()).includes('Loading…'));
      await reconnect();
    });

    it(`says plainly that the ${name} failed, and can be tried again`, async () => {
      const { game, errors, screen, reconnect } = await openOffline(attributes);
      await waitForValue(async () => (await screen()).includes(FAILURE));
      assert.equal((await errors()).length, 1);
      assert.doesNotMatch(`${await screen()} ${await errors()}`, /http|\.js/);
      await reconnect();
      await game.button('Try again').click();
      await arrival(game);
      assert.ok(!(await screen()).includes(FAILURE));
    });
  }

  it('lets the game play once a fumen that failed is taken away', async () => {
    const { game, errors, reconnect } = await openOffline({ board: 'v115@vhAAgH' });
    await waitForValue(errors, ['Could not load the fumen reader.']);
    await game.run((element) => element.removeAttribute('board'));
    await game.play();
    assert.equal(await game.status(), 'playing');
    await reconnect();
  });

  it('leaves Resume working while the settings stall, and does not open them in play', async () => {
    const { page, game, reconnect } = await openOffline({}, { stalls: true });
    await game.play();
    await page.keyboard.press('p');
    await game.button('Settings').click();
    await game.button('Loading…').waitFor();
    await game.button('Resume').click();
    await reconnect();
    await page.evaluate(() => customElements.whenDefined('tetris-settings').then(() => {}));
    await page.keyboard.press('Space');
    assert.deepEqual([(await game.snapshot()).pieces, await page.getByRole('dialog').count()], [1, 0]);
  });

  it('opens the settings at the next press after they failed', async () => {
    const { page, game, screen, reconnect } = await openOffline();
    await game.play();
    await page.keyboard.press('p');
    await game.button('Settings').click();
    await waitForValue(async () => (await screen()).includes(FAILURE));
    await reconnect();
    await game.button('Settings').press('Enter');
    await page.getByRole('dialog').waitFor();
  });

  it('opens the analysis at the next press after it failed', async () => {
    const { page, game, screen, reconnect } = await openOffline();
    await game.play();
    await game.run((element) => element.stop());
    await game.button('Analysis').click();
    await waitForValue(async () => (await screen()).includes(FAILURE));
    await reconnect();
    await game.button('Analysis').press('Enter');
    await page.getByRole('dialog').waitFor();
  });
});

describe('a feature that fails twice', () => {
  async function failTwice(attributes) {
    const { page, game, reconnect } = await openOffline(attributes);
    await game.play();
    for (const key of ['Space', 'p']) await page.keyboard.press(key);
    await game.button('Settings').click();
    assert.equal(await game.button('Reload the page').count(), 0);
    await game.button('Try again').click();
    await game.button('Reload the page').waitFor();
    await reconnect();
    return { page, game };
  }

  it('offers a reload, and asks first if the game cannot be saved', async () => {
    const { page, game } = await failTwice({});
    await game.button('Reload the page').click();
    await game.element.getByText('Give up this game?').waitFor();
    await Promise.all([page.waitForEvent('load'), game.button('Reload the page').press('Enter')]);
    assert.equal(await game.status(), 'ready');
  });

  it('saves the game and reloads at once if it can', async () => {
    const { page, game } = await failTwice({ 'storage-key': 'k' });
    await Promise.all([page.waitForEvent('load'), game.button('Reload the page').click()]);
    assert.equal(
      await game.run((element) => ((element.storageKey = 'k'), element.start(), element.snapshot().pieces)),
      1,
    );
  });
});

it('no file imports another by a statement, which a retry could not reach', () => {
  const files = readdirSync(projectPath('dist/browser'));
  const importsStatically = (file) =>
    /(from|import)\s*["'`]\.\//.test(readFileSync(projectPath(`dist/browser/${file}`), 'utf8'));
  assert.ok(files.length > 30);
  assert.deepEqual(files.filter(importsStatically), []);
});
