import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { gameIn, painted, useSite, waitForValue } from './support/site.mjs';

const site = useSite();

async function playAndReload(attributes) {
  const page = await site.open(`<tetris-game ${attributes}></tetris-game>`);
  const game = gameIn(page);
  await page.waitForLoadState('networkidle');
  await game.useManualClock();
  await game.play();
  for (const key of ['ArrowLeft', 'Space', 'c', 'x']) await page.keyboard.press(key);
  await game.advance(2500);
  const left = await game.snapshot();
  await page.reload({ waitUntil: 'networkidle' });
  return { page, game, left };
}

describe('a reload in the middle of a game', () => {
  it('comes back to the very same game, paused, with a storage key', async () => {
    const { page, game, left } = await playAndReload('storage-key="k"');
    await waitForValue(game.snapshot, { ...left, status: 'paused' });
    await game.button('Resume').click();
    await page.keyboard.press('Space');
    assert.equal((await game.snapshot()).pieces, left.pieces + 1);
  });

  it('starts afresh without one', async () => {
    const { page, game } = await playAndReload('');
    await painted(page);
    assert.deepEqual([await game.status(), await page.evaluate(() => localStorage.length)], ['ready', 0]);
  });
});

describe('a saved game', () => {
  it('is not undone by a forgotten tab', async () => {
    const { page: first, game } = await playAndReload('storage-key="k" mode="zen"');
    const second = await first.context().newPage();
    await second.goto(first.url());
    await gameIn(second).button('Resume').click();
    for (let count = 0; count < 3; count++) await second.keyboard.press('Space');
    await second.goto('about:blank');
    await first.reload();
    await waitForValue(async () => (await game.snapshot()).pieces, 4);
  });

  it('comes before a start() in the module that imports the game', async () => {
    const head = `<script type="module">
      import '/dist/browser/tetris-game.js';
      document.querySelector('tetris-game').start();
    </script>`;
    const page = await site.open('<tetris-game storage-key="k" mode="zen"></tetris-game>', { head });
    await gameIn(page).run((game) => game.tap('hard-drop'));
    await page.reload();
    const { status, pieces } = await gameIn(page).snapshot();
    assert.deepEqual([status, pieces], ['paused', 1]);
  });
});
