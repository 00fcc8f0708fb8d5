import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { gameIn, useSite } from './support/site.mjs';

const site = useSite();

describe('the ready screen', () => {
  it('opens the best results once there are any, and a replay from there leads back', async () => {
    const page = await site.open('<tetris-game rules="guideline" storage-key="k"></tetris-game>');
    const game = gameIn(page);
    await game.button('Start').waitFor();
    assert.equal(await game.button('Best results').count(), 0);
    await game.useManualClock();
    const score = await game.run((element) => {
      element.start();
      element.clock.advance(5000);
      element.tap('hard-drop');
      element.stop();
      return element.score;
    });
    await page.reload();
    await game.button('Best results').press('Enter');
    const list = page.getByRole('dialog', { name: 'Best results' });
    await list.getByText(String(score), { exact: true }).waitFor();
    await game.useManualClock();
    await list.getByRole('button', { name: /^Watch/ }).click();
    await page.locator('tetris-playback').waitFor();
    await game.advance(60_000);
    await list.getByRole('button', { name: 'Done' }).press('Enter');
    assert.deepEqual(await game.run((element) => [element.status, element.score]), ['ready', 0]);
    await game.button('Start').press('Enter');
    assert.equal(await game.status(), 'playing');
  });

  it('heads a timed round as such, unless the page has named its game', async () => {
    const tags = ['', 'time-limit="60"', 'time-limit="60" goal="lines:5" mode="marathon"'];
    tags.push(`time-limit="60" messages='{"marathon": "Plum Drop"}'`);
    const page = await site.open(tags.map((attributes) => `<tetris-game ${attributes}></tetris-game>`).join(''));
    await page.getByText('Plum Drop').waitFor();
    const headings = await page.locator('tetris-overlay .title').allTextContents();
    assert.deepEqual(headings, ['Marathon', 'Timed round', 'Marathon', 'Plum Drop']);
  });
});
