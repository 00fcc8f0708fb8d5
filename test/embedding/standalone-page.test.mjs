import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { projectPath } from '../../scripts/lib/project.mjs';
import { eventually, gameIn, useSite } from './support/site.mjs';

const site = useSite();
const PAGE = pathToFileURL(projectPath('demo/tetris.html')).href;

const visit = (query) => site.visit(`${PAGE}?${new URLSearchParams(query)}`);

describe('the standalone page, opened from disk', () => {
  it('is played to the end by keys alone, with no click first and no request', async () => {
    const page = await site.visit('about:blank');
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(PAGE);
    const game = gameIn(page);
    await page.keyboard.press('Enter');
    assert.equal(await game.status(), 'playing');
    await eventually(async () => {
      await page.keyboard.press('Space');
      return game.status();
    }, 'over');
    await game.button('Play again').waitFor();
    assert.deepEqual(requests, [PAGE]);
  });

  it('plays the game that its query string names', async () => {
    const page = await visit({ goal: 'lines:1', board: 'XXX....XXX', queue: 'I', seed: '42' });
    for (const key of ['Enter', 'Space']) await page.keyboard.press(key);
    const result = await gameIn(page).run(({ seed, lines, status }) => ({ seed, lines, status }));
    assert.deepEqual(result, { seed: '42', lines: 1, status: 'over' });
  });

  it("keeps its query string as text, and takes only the game's own attributes from it", async () => {
    const markup = '"><img id=injected>';
    const page = await visit({ seed: markup, board: markup, onfocus: 'window.injected = 1', style: 'display: none' });
    const game = gameIn(page);
    const names = await game.run((element) => element.getAttributeNames());
    assert.deepEqual(names.sort(), ['board', 'menu', 'seed', 'sound', 'storage-key']);
    assert.equal(await game.run((element) => element.seed), markup);
    assert.equal(await page.locator('#injected').count(), 0);
  });
});
