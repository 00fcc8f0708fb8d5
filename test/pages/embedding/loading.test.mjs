import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, it } from 'node:test';
import { fetched } from '../../support/page-queries.mjs';
import { projectPath } from '../../../scripts/project.mjs';
import { CLASSIC_SCRIPT, MODULE_SCRIPT } from '../../support/pages.mjs';
import { gameIn, painted, STILL, useSite } from './support/site.mjs';

const site = useSite();
const VERSIONED_SCRIPT = MODULE_SCRIPT.replace('.js', '.js?ver=1');

async function filesLoadedBy(page) {
  await painted(page);
  const urls = await fetched(page);
  return urls.map((url) => basename(url));
}

async function playOnePiece(page) {
  const game = gameIn(page);
  await game.play();
  await page.keyboard.press('Space');
  assert.equal((await game.snapshot()).pieces, 1);
}

describe('loading the script', () => {
  for (const [builds, head] of Object.entries({
    'the classic script twice': CLASSIC_SCRIPT + CLASSIC_SCRIPT,
    'the module twice': MODULE_SCRIPT + VERSIONED_SCRIPT,
    'the classic script, then the module': CLASSIC_SCRIPT + MODULE_SCRIPT,
    'the module, then the classic script': MODULE_SCRIPT + CLASSIC_SCRIPT.replace('<script', '<script defer'),
    'the module with a version in its address': VERSIONED_SCRIPT,
  })) {
    it(`plays, with its optional features, given ${builds}`, async () => {
      const page = await site.open(`<tetris-game menu ${STILL}></tetris-game>`, { head, lang: 'de' });
      await page.getByLabel('Regeln').selectOption('Guideline');
      await playOnePiece(page);
    });
  }

  it('fetches no optional chunk for a default game, from start to end', async () => {
    const page = await site.open('<tetris-game></tetris-game>');
    await playOnePiece(page);
    for (const key of ['p', 'p']) await page.keyboard.press(key);
    await gameIn(page).run((game) => game.stop());
    assert.deepEqual(await filesLoadedBy(page), ['tetris-game.js']);
  });

  it('fetches nothing more for the classic script, whatever is switched on', async () => {
    const page = await site.open('<tetris-game menu sound attract board="v115@vhAAgH"></tetris-game>', {
      head: CLASSIC_SCRIPT,
      lang: 'de',
    });
    await gameIn(page).run((game) => game.loaded);
    await playOnePiece(page);
    assert.deepEqual(await filesLoadedBy(page), ['tetris-game.js']);
  });
});

describe('on a page that is not in UTF-8', () => {
  it('the classic script still shows its arrows', async () => {
    const body = readFileSync(projectPath('dist/tetris-game.js'));
    const script = site.server.add(body, { path: '/bare.js', headers: { 'content-type': 'text/javascript' } });
    const headers = { 'content-type': 'text/html; charset=windows-1252' };
    const page = await site.open('<tetris-game></tetris-game>', { head: `<script src="${script}"></script>`, headers });
    assert.equal(await page.locator('kbd').first().textContent(), '←');
  });
});

describe('the engine for a page with no build step', () => {
  it('is one file with all that the package has', async () => {
    const page = await site.open('', { head: '' });
    const [names, pages] = await page.evaluate(async () => {
      const engine = await import('/dist/browser/engine.js');
      return [Object.keys(engine), await engine.readFumenPages('v115@vhCTJJxvB1xB')];
    });
    assert.deepEqual([names, pages.length], [Object.keys(await import('tetris-game-element/engine')), 3]);
    assert.deepEqual(await filesLoadedBy(page), ['engine.js']);
  });
});

describe('the manual clock for a page with no build step', () => {
  it('makes time pass for a game from another script', async () => {
    const page = await site.open('<tetris-game></tetris-game>');
    const time = await page.locator('tetris-game').evaluate(async (game) => {
      const { ManualClock } = await import('/dist/browser/testing.js');
      game.clock = new ManualClock();
      game.start();
      game.clock.advance(5000);
      return game.snapshot().time;
    });
    assert.equal(time, 5000);
  });
});
