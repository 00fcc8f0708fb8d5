import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { button } from '../../support/page-queries.mjs';
import { projectPath } from '../../../scripts/project.mjs';
import { CLASSIC_SCRIPT, MODULE_SCRIPT, PHONE } from '../../support/pages.mjs';
import { heard, seen, usePages } from './support.mjs';

const open = usePages();
/** Only a queue with an I can clear the line: 30 of the 210 begin with it, and hold reaches the others. */
const drill = (more = '') =>
  `<tetris-game board="XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX." queue="*p3" goal="lines:4" hints ${more}></tetris-game>`;
const gameOf = (page) => page.locator('tetris-game');
const run = (page, job) => gameOf(page).evaluate(job);
const statusIs = (page, status) =>
  page.waitForFunction((wanted) => document.querySelector('tetris-game').status === wanted, status);
const spoken = (page) => gameOf(page).getByRole('status').textContent();
const lastSeed = async (page) => (await heard(page, 'game-start')).at(-1).seed;

/** Gives `queueOf`, which names the pieces of a game that has just begun. */
async function openDrill(markup, options) {
  const page = await open(markup, options);
  await page.evaluate(async () => {
    await customElements.whenDefined('tetris-game');
    window.queueOf = (game) => game.snapshot().piece.type + game.snapshot().next.join('');
  });
  return page;
}

async function fail(page) {
  await statusIs(page, 'playing');
  await run(page, (game) => [1, 2, 3].forEach(() => game.tap('hard-drop')));
  await seen(page, 'Not solved');
}

for (const [name, head] of Object.entries({ module: MODULE_SCRIPT, classic: CLASSIC_SCRIPT })) {
  test(`a drill deals only queues that can be solved, by the seed, in the ${name} script`, async () => {
    const page = await openDrill('<tetris-game></tetris-game>', { head });
    const { written, deals, again } = await run(page, async (game) => {
      Object.assign(game, { board: 'XXXXXXXXX./'.repeat(4).slice(0, -1), queue: '*p3', goal: 'lines:4' });
      const seen = { written: [game.queue], deals: [] };
      for (let count = 0; count < 20; count++) {
        game.restart();
        await game.loaded;
        seen.deals.push(window.queueOf(game));
      }
      game.seed = window.heard['game-start'][5].seed;
      game.restart();
      await game.loaded;
      return { ...seen, written: [...seen.written, game.queue], again: window.queueOf(game) };
    });
    assert.deepEqual(written, ['*p3', '*p3']);
    assert.deepEqual(
      deals.filter((queue) => !queue.includes('I') || new Set(queue).size !== 3),
      [],
    );
    assert.ok(new Set(deals).size > 5);
    assert.equal(again, deals[5]);
    assert.deepEqual(page.problems, []);
  });
}

test('a failed queue can be tried again, or shown, or left for a new one', async () => {
  const page = await openDrill(drill());
  await button(page, 'Start').click();
  const seed = await lastSeed(page);
  await fail(page);
  await button(page, 'Try again').click();
  assert.equal(await lastSeed(page), seed);
  await fail(page);
  await button(page, 'Show solution').click();
  await statusIs(page, 'over');
  assert.deepEqual([await lastSeed(page), await run(page, (game) => game.lines)], [seed, 4]);
  await button(page, 'New queue').click();
  await statusIs(page, 'playing');
  assert.notEqual(await lastSeed(page), seed);
});

test('a saved drill comes back with its queue, and its replay needs no pattern', async () => {
  const page = await openDrill(drill('storage-key="drill" share-url="#replay={replay}"'));
  await button(page, 'Start').click();
  const queue = await run(page, (game) => window.queueOf(game));
  await page.keyboard.press('Space');
  await page.reload();
  await statusIs(page, 'paused');
  const pieces = (game) => game.snapshot().piece.type + game.snapshot().next.join('');
  await run(page, (game) => [game.resume(), game.undo()]);
  assert.equal(await run(page, pieces), queue);
  await fail(page);
  const replay = await run(page, (game) => game.getReplay());
  const plain = await openDrill(`<tetris-game replay="${replay}"></tetris-game>`);
  await statusIs(plain, 'ready');
  assert.equal(await run(plain, pieces), queue);

  await page.goto(`${page.url()}?shared#replay=${replay}`);
  await button(page, 'Play your own').click();
  await statusIs(page, 'playing');
  assert.match(await run(page, pieces), /I/);
  assert.deepEqual(page.problems, []);
});

test('another mode draws any queue at once, and has one best for the whole pattern', async () => {
  const page = await openDrill('<tetris-game rules="guideline" queue="T,[SZ]!,*" storage-key="bag"></tetris-game>');
  const queues = await run(page, async (game) => {
    await game.loaded;
    return Array.from({ length: 12 }, () => {
      game.restart();
      const queue = window.queueOf(game).slice(0, 4);
      for (let drops = 0; drops < 40; drops++) game.tap('hard-drop');
      return queue;
    });
  });
  assert.deepEqual(
    queues.filter((queue) => !/^T(SZ|ZS).$/.test(queue)),
    [],
  );
  assert.ok(new Set(queues).size > 1);
  const bests = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('best:guideline')));
  assert.equal(bests.length, 1);
  assert.ok(bests[0].includes('T,[SZ]!,*'));
});

test('a pattern that cannot be read, or never works, says so', async () => {
  const page = await openDrill(drill().replace('*p3', '[^I]p2'));
  await page.getByText('no queue that it allows can reach the goal').first().waitFor();
  await run(page, (game) => (game.queue = '*p9'));
  await page.getByText('character 2 needs a number').first().waitFor();
  assert.equal((await heard(page, 'game-error')).length, 2);
  await run(page, (game) => (game.queue = 'I'));
  await button(page, 'Start').waitFor();
});

test('a goal in steps is shown and spoken, one step at a time', async () => {
  const page = await openDrill(
    '<tetris-game queue="OIT" goal="shape:....OO..../....OO.... then lines:2 or t-spin:2"></tetris-game>',
  );
  await page.getByText(/^Build the shape\sThen: Clear 2 lines or T-Spin Double$/).waitFor();
  await button(page, 'Start').click();
  await seen(page, '1/2 Build the shape');
  await page.getByRole('status').getByText('Build the shape: row 1 at 5, 6; row 2 at 5, 6').waitFor();
  await page.keyboard.press('Space');
  await seen(page, '2/2 Clear 2 lines or T-Spin Double');
  assert.match(await spoken(page), /Goal: Clear 2 lines or T-Spin Double/);
  await run(page, (game) => [game.undo(), (game.lang = 'de')]);
  await seen(page, '1/2 Baue die Form');
});

test('a piece that cannot be part of the shape is pointed out, and a tap takes it back', async () => {
  const page = await openDrill('<tetris-game queue="OO" goal="shape:....OOOO../....OOOO.."></tetris-game>', PHONE);
  await button(page, 'Start').tap();
  const note = page.locator('tetris-misfit');
  await page.evaluate(() => customElements.whenDefined('tetris-misfit').then(() => {}));
  await run(page, (game) => [game.tap('left'), game.tap('hard-drop')]);
  await note.getByText('That piece does not fit the shape').waitFor();
  assert.match(await spoken(page), /That piece does not fit the shape/);
  await note.getByRole('button', { name: 'Undo' }).tap();
  await note.locator('svg').waitFor({ state: 'detached' });
  await run(page, (game) => game.tap('hard-drop'));
  assert.equal(await note.locator('svg').count(), 0);
  await run(page, (game) => ['right', 'right', 'hard-drop'].forEach((action) => game.tap(action)));
  await seen(page, 'Solved!');
});

test('every game in the manual can be solved as it is written', async () => {
  const manual = await readFile(projectPath('docs/lessons.md'), 'utf8');
  const games = manual.match(/<tetris-game .*<\/tetris-game>/g);
  assert.equal(games.length, 4);
  for (const markup of games) {
    const page = await openDrill(markup);
    await run(page, (game) => (game.hints = true));
    await button(page, 'Hint').click();
    await page.getByText(/the dots$/).waitFor();
    assert.deepEqual(page.problems, []);
  }
});
