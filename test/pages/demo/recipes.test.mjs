import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { PHONE, startSite } from '../../support/pages.mjs';
import { assertHealthy, gamesLoaded, propertiesOf } from './page-checks.mjs';

describe('the recipes, at 320 px', () => {
  let site;
  before(async () => (site = await startSite()));
  afterEach(() => site.closePages());
  after(() => site.close());

  async function openRecipe(file, options) {
    const page = await site.visit(`${site.server.origin}/demo/recipes/${file}`, { ...PHONE, ...options });
    await gamesLoaded(page);
    return page;
  }

  it('the theme reaches the game through a property, a part and a state', async () => {
    const page = await openRecipe('theme.html');
    const styleOf = (locator, name) => locator.evaluate((element, key) => getComputedStyle(element)[key], name);
    const rust = 'rgb(162, 59, 28)';
    const button = page.locator('button.primary');
    assert.equal(await styleOf(button, 'backgroundColor'), rust);
    assert.equal(await styleOf(button, 'borderRadius'), '0px');
    await button.click();
    assert.equal(await styleOf(page.locator('tetris-game'), 'outlineColor'), rust);
    await assertHealthy(page);
  });

  it('the layout plays through its own parts, and shows the score', async () => {
    const page = await openRecipe('layout.html');
    await page.locator('[slot=layout] button.primary').click();
    await page.locator('[slot=layout]').getByRole('button', { name: 'Hard drop' }).click();
    const { score } = await propertiesOf(page.locator('tetris-game'), 'score');
    assert.ok(score > 0);
    assert.equal(await page.locator('.score b').textContent(), String(score));
    await page.locator('tetris-toolbar').getByRole('button', { name: 'Pause' }).click();
    assert.deepEqual(await propertiesOf(page.locator('tetris-game'), 'status'), { status: 'paused' });
    await assertHealthy(page);
  });

  it('the campaign lasts a minute, then offers its prize and a link that shows the game', async () => {
    const init = () => (navigator.share = async ({ url }) => (window.shared = url));
    const page = await openRecipe('campaign.html', { init });
    const game = page.locator('tetris-game');
    await game.evaluate(async (element) => {
      element.clock = new (await import('/dist/lib/testing.js')).ManualClock();
    });
    await page.getByRole('button', { name: '¡A exprimir!' }).click();
    await page.locator('header').getByRole('button').first().click();
    await page.getByText('Respira.').waitFor();
    const played = await game.evaluate((element) => {
      element.resume();
      element.tap('hard-drop');
      element.clock.advance(70_000);
      return element.snapshot();
    });
    assert.deepEqual([played.status, played.time], ['over', 60_000]);
    assert.equal(await page.locator('#score').textContent(), String(played.score));
    // A new result ignores taps for a moment.
    await game.evaluate((element) => element.clock.advance(1000));
    await page.locator('tetris-share button').press('Enter');
    await page.getByRole('link', { name: 'Quiero mi zumo' }).press('Enter');
    await page.waitForURL(/#premio$/);
    assert.doesNotMatch(await page.locator('body').ariaSnapshot(), /tetris/i);
    await assertHealthy(page);

    const linked = await site.visit(await page.evaluate(() => window.shared));
    await linked.locator('tetris-playback').waitFor();
    await gamesLoaded(linked);
    const shown = await linked.locator('tetris-game').evaluate(async (element) => {
      await element.loaded;
      element.seek(60_000);
      return element.snapshot().board;
    });
    assert.deepEqual(shown, played.board);
    // Nor does a game that is taken over from the replay win the prize.
    await linked.locator('tetris-game').evaluate((element) => element.seek(30_000));
    await linked.locator('tetris-playback .words').press('Enter');
    await linked.locator('tetris-game').evaluate((element) => element.stop());
    assert.equal(await linked.locator('#score').textContent(), '0');
  });

  it('the 404 page starts a game on its number, and leads home from the result', async () => {
    const page = await openRecipe('404.html');
    await assertHealthy(page);
    const board = await page.locator('tetris-game').evaluate((game) => {
      game.start();
      game.stop();
      return game.snapshot().board;
    });
    assert.deepEqual(board, ['.X.X.XXX.X.X.', '.X.X.X.X.X.X.', '.XXX.X.X.XXX.', '...X.X.X...X.', '...X.XXX...X.']);
    await page.locator('a[slot=over]').press('Enter');
    await page.waitForURL(/demo\/$/);
  });

  it('the daily seed is the date in UTC, wherever the player is', async () => {
    const page = await openRecipe('daily.html', { timezoneId: 'Pacific/Auckland' });
    await page.clock.setFixedTime('2030-05-06T23:00:00Z');
    await page.reload();
    await gamesLoaded(page);
    assert.deepEqual(await propertiesOf(page.locator('tetris-game'), 'seed'), { seed: '2030-05-06' });
    await assertHealthy(page);
  });

  it('the daily seed moves to the new day, and lets a game under way keep its own', async () => {
    const page = await openRecipe('daily.html');
    const game = page.locator('tetris-game');
    const dayShown = (day) => page.locator('time', { hasText: day }).waitFor();
    await page.clock.setFixedTime('2030-05-06T00:00:00Z');
    await dayShown('2030-05-06');
    await game.evaluate((element) => element.start());

    await page.clock.setFixedTime('2030-05-07T00:00:00Z');
    await page.getByText('A new day has begun').waitFor();
    await dayShown('2030-05-06');
    await game.evaluate((element) => element.stop());
    await page.clock.setFixedTime('2030-05-08T00:00:00Z');
    await page.waitForFunction(() => document.querySelector('tetris-game').seed === '2030-05-08');
    await dayShown('2030-05-06');
    await game.evaluate((element) => element.restart());
    await dayShown('2030-05-08');
    assert.equal(await page.getByText('A new day has begun').count(), 0);
  });

  it("the replay shows the bot's game, then the visitor's, which its link shows too", async () => {
    const lastMoment = (page) =>
      page.locator('#viewer').evaluate(async (viewer) => {
        await viewer.loaded;
        viewer.seek(60_000);
        return viewer.snapshot();
      });
    const page = await openRecipe('replay.html');
    const heading = (shown, name) => shown.getByRole('heading', { name }).waitFor();
    assert.equal((await lastMoment(page)).pieces, 30);
    await heading(page, "The bot's game");

    const played = await page.locator('#player').evaluate((game) => {
      game.start();
      game.tap('hard-drop');
      game.stop();
      return game.snapshot();
    });
    assert.deepEqual((await lastMoment(page)).board, played.board);
    await heading(page, 'Your game');
    await assertHealthy(page);

    const linked = await openRecipe(`replay.html${await page.locator('#share').getAttribute('href')}`);
    assert.deepEqual((await lastMoment(linked)).board, played.board);
    await heading(linked, 'A shared game');
    assert.doesNotMatch(await linked.locator('main').innerText(), /\bbot\b/);

    await linked.evaluate(() => (location.hash = ''));
    await heading(linked, "The bot's game");
    assert.equal((await lastMoment(linked)).pieces, 30);
  });
});
