import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { documentWith } from '../../support/pages.mjs';
import { gameIn, painted, STILL, TALL_SPACE, useSite, waitForValue } from './support/site.mjs';
import { openPlainTab } from './support/tabs.mjs';

const site = useSite();

describe('a game that nobody is watching', () => {
  const ABSENCES = [
    ['blur', 'the focus leaves', (page) => page.focus('input')],
    ['offscreen', 'it is scrolled out of view', (page) => page.evaluate(() => scrollTo(0, 2000))],
    [
      'offscreen',
      'the page hides it',
      (page) => page.$eval('tetris-game', (game) => (game.style.translate = '-200vw')),
    ],
    ['detached', 'it is removed', (page) => page.$eval('tetris-game', (game) => game.remove())],
  ];
  for (const [reason, cause, leave] of ABSENCES) {
    it(`pauses once when ${cause}`, async () => {
      const page = await site.open(`<tetris-game ${STILL}></tetris-game><input>${TALL_SPACE}`);
      const game = gameIn(page);
      const pauses = await game.recordPauses();
      await game.play();
      await painted(page);
      assert.deepEqual(await pauses(), []);
      await leave(page);
      await waitForValue(pauses, [reason]);
    });
  }

  it('pauses in a hidden tab, and stays paused when the tab is back', async () => {
    const url = site.server.add(
      documentWith(`<tetris-game autostart ${STILL}></tetris-game>
        <script>addEventListener('game-pause', ({ detail }) => (window.reason = detail.reason))</script>`),
    );
    const tab = await openPlainTab(site.browser, url);
    const state = () =>
      tab.evaluate(() => [document.visibilityState, document.querySelector('tetris-game')?.status, window.reason]);
    await waitForValue(state, ['visible', 'playing', null]);
    await tab.hide();
    await waitForValue(state, ['hidden', 'paused', 'hidden']);
    await tab.show();
    await waitForValue(state, ['visible', 'paused', 'hidden']);
  });

  it('lets no piece fall during a long stall', async () => {
    const page = await site.open('<tetris-game></tetris-game>');
    const [before, after] = await gameIn(page).run((game) => {
      game.start();
      const first = game.snapshot();
      const now = performance.now.bind(performance);
      performance.now = () => now() + 600_000;
      return [first, game.snapshot()];
    });
    assert.equal(after.pieces, 0);
    assert.equal(before.piece.cells[0][1] - after.piece.cells[0][1], 1);
  });
});
