import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, heard } from '../../support/page-queries.mjs';
import { CLASSIC_SCRIPT, LOADER_SCRIPT, MODULE_SCRIPT } from '../../support/pages.mjs';
import { boardOf, dealt, finish, gameOf, play, post, rowsOf, seen, start } from './support.mjs';
import { useLeaderboard } from './support.mjs';

const world = useLeaderboard();
const statusIs = (page, status) => page.waitForFunction((wanted) => window.game.status === wanted, status);

for (const [name, script] of Object.entries({ module: MODULE_SCRIPT, classic: CLASSIC_SCRIPT })) {
  test(`a page with the ${name} script can add the loader for this tag`, async () => {
    const page = await world.open({ head: script + LOADER_SCRIPT });
    const score = await play(page);
    await post(page);
    assert.deepEqual(await rowsOf(page, 1), [['Ada', score]]);
    await button(page, 'Watch replay: Ada').click();
    await page.getByRole('dialog').getByRole('slider').waitFor();
    assert.deepEqual(page.problems, []);
  });
}

test("the contest's options win over the page's, early or late, and each game has its own seed", async () => {
  const page = await world.open({
    game: 'menu rules="classic" seed="mine" start-level="9" time-limit="30" queue="OO"',
  });
  await play(page);
  await dealt(page);
  await gameOf(page).evaluate((game) => {
    game.gravity = 0;
    game.start();
  });
  await finish(page);
  await post(page);
  await seen(page, 'Posted:');
  const seeds = (await heard(page, 'game-over')).map(({ seed }) => seed);
  assert.deepEqual([new Set(seeds).size, (await heard(page, 'score-posted')).length], [2, 2]);

  await gameOf(page).evaluate((game) => game.setAttribute('seed', 'later'));
  assert.notEqual(await gameOf(page).evaluate((game) => game.seed), 'later');
  await boardOf(page).evaluate((board) => board.remove());
  const given = await gameOf(page).evaluate(({ rules, seed, menu }) => [rules, seed, menu]);
  assert.deepEqual(given, ['classic', 'later', true]);
});

test('a game that starts by itself is started again on the seed, however far down the list is', async () => {
  const page = await world.open({ game: 'autostart gravity="0" style="margin-bottom: 5000px"' });
  await page.waitForFunction(() => window.heard.some(({ mode }) => mode === 'ultra'));
  await finish(page);
  await post(page);
  await seen(page, 'Posted:');
});

test('without the server, a game is paused to say that it cannot be posted, until the server is back', async () => {
  const page = await world.open();
  await dealt(page);
  const reconnect = await world.cutOff(page);
  const score = await play(page);
  await gameOf(page).getByText('Until the server answers, a new game cannot be posted.').waitFor();
  await gameOf(page).evaluate((game) => game.start());
  await statusIs(page, 'paused');
  await gameOf(page).getByText('so it cannot be posted').waitFor();
  await gameOf(page).evaluate((game) => [game.resume(), game.tap('hard-drop'), game.pause()]);

  await reconnect();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await gameOf(page).getByText('Restart for one that can.').waitFor();
  await finish(page);
  await post(page);
  assert.deepEqual(await rowsOf(page, 1), [['Ada', score]]);
  assert.equal((await heard(page, 'score-posted')).length, 1);
  assert.equal((await heard(page, 'leaderboard-error')).length, 1);
});

test('the game may come after the tag, and the tag may be moved during a game', async () => {
  const page = await world.open({ game: null, board: 'for="game"' });
  await seen(page, 'The game for this leaderboard is missing.');
  await page.evaluate(() => document.body.insertAdjacentHTML('afterbegin', '<tetris-game id="game"></tetris-game>'));
  await start(page);
  await boardOf(page).evaluate((board) => document.body.append(board));
  await finish(page);
  await post(page);
  await seen(page, 'Posted:');
});

test("watching an entry leaves the player's own game as it was, and the page hears nothing of it", async () => {
  const page = await world.open();
  await play(page);
  await post(page);
  await start(page);
  await gameOf(page).evaluate((game) => [game.tap('hard-drop'), game.pause()]);
  const state = () => gameOf(page).evaluate((game) => [game.snapshot(), window.heard.length]);
  await rowsOf(page, 1);
  const before = await state();
  await button(page, 'Watch replay: Ada').click();
  await page.getByRole('dialog').getByText('Game Over').first().waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  assert.deepEqual(await state(), before);
  assert.ok(await button(page, 'Watch replay: Ada').evaluate((element) => element.matches(':focus')));
});
