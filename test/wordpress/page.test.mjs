import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from '../../dist/lib/engine.js';
import { PHONE } from '../support/pages.mjs';
import { switchOn, useSite } from './browser.mjs';
import {
  assertSameRoom,
  attributesOfGames,
  boxesOfGames,
  gameBlock,
  holdElements,
  paragraph,
  PUZZLE,
  SCRIPT,
  solvePuzzle,
} from './games.mjs';

const SCREENS = {
  desktop: {},
  tablet: { viewport: { width: 580, height: 900 }, hasTouch: true, isMobile: true },
  phone: PHONE,
  'low window': { viewport: { width: 640, height: 250 } },
  'tall phone': { ...PHONE, viewport: { width: 390, height: 844 } },
};

describe('a page', () => {
  const site = useSite();

  it('loads the script once for several games', async () => {
    const page = await site.visit(await site.publish(paragraph('[tetris]') + gameBlock({ theme: 'light' })));
    await page.locator('tetris-game:state(ready)').nth(1).waitFor();
    assert.equal(await page.locator(SCRIPT).count(), 1);
  });

  it('loads nothing of the plugin when it holds no game', async () => {
    const page = await site.visit(await site.publish(paragraph('Write [[tetris]] to get a game.')));
    assert.doesNotMatch(await page.content(), /tetris-game/);
  });

  for (const [screen, options] of Object.entries(SCREENS)) {
    it(`does not shift when the script arrives, on a ${screen}`, async () => {
      const wells = ['columns=24 rows=8', 'columns=16 rows=12', 'columns=25 rows=8', 'columns=4 rows=30'];
      const variants = ['', ...wells, 'touch-controls', 'touch-controls=off', `replay=${createGame().getReplay()}`];
      const url = await site.publish(
        variants.map((text) => paragraph(`[tetris ${text}]`)).join('') + gameBlock({ menu: true }),
      );
      const page = await site.newVisitor(options);
      await switchOn(page, 'minify');
      const release = await holdElements(page);
      await page.goto(url);
      await page.evaluate(() => document.fonts.ready);
      assert.equal(await page.locator('tetris-game:not(:defined)').count(), variants.length + 1);
      const reserved = await boxesOfGames(page);

      await page.locator('tetris-game').first().scrollIntoViewIfNeeded();
      release();
      await page.locator('tetris-playback').waitFor();
      assertSameRoom(await boxesOfGames(page), reserved);
    });
  }

  it('says what is missing when JavaScript is off', async () => {
    const page = await site.visit(await site.publish('[tetris]'), { javaScriptEnabled: false });
    assert.equal(await page.locator('tetris-game').innerText(), 'This game needs JavaScript.');
  });

  describe('with the bare tag in a Custom HTML block', () => {
    const tag = `<tetris-game board="${PUZZLE.board}" queue="${PUZZLE.queue}" goal="${PUZZLE.goal}"></tetris-game>`;
    const content = `<!-- wp:html -->${tag}<!-- /wp:html -->`;

    it('gets the script from the plugin', async () => {
      await solvePuzzle(await site.visit(await site.publish(content)));
    });

    it('is kept, without handlers, for an administrator who may not save any HTML, as on multisite', async () => {
      const others =
        '<tetris-versus wins="3" onclick="go()"></tetris-versus><tetris-diagram rows="2">T</tetris-diagram>';
      const page = await site.visit(await site.publish(content + others, 'site-administrator'));
      assert.deepEqual(await attributesOfGames(page, 'tetris-versus, tetris-diagram'), [{ wins: '3' }, { rows: '2' }]);
      await solvePuzzle(page);
    });

    it('has no game if an author saved it', async () => {
      const page = await site.visit(await site.publish(content, 'author'));
      assert.equal(await page.locator(`tetris-game, ${SCRIPT}`).count(), 0);
    });
  });
});
