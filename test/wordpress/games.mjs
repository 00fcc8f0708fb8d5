// What the tests write into posts, and do with the games that come out.
import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { fetched } from '../support/page-queries.mjs';

export const BLOCK_NAME = 'tetris-game-element/game';
export const SCRIPT = 'script[src*="/tetris-game-element/"]';

/** One hard drop solves it. */
export const PUZZLE = { board: 'X........./XXX....XXX', queue: 'I', goal: 'lines:1' };

/** It would change the page if it were taken for markup, an entity or a shortcode. */
export const AWKWARD_TEXT = `"><img src=x onerror=alert(1)> &lt; & 'a' -- [gallery] \\n`;

export const paragraph = (html) => `<!-- wp:paragraph -->\n<p>${html}</p>\n<!-- /wp:paragraph -->`;
export const shortcodeBlock = (text) => `<!-- wp:shortcode -->\n${text}\n<!-- /wp:shortcode -->`;
export const gameBlock = (settings) => `<!-- wp:${BLOCK_NAME} ${JSON.stringify(settings)} /-->`;

/** The attributes of each game in a page or a frame. */
export function attributesOfGames(page, tag = 'tetris-game') {
  return page
    .locator(tag)
    .evaluateAll((games) =>
      games.map((game) => Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value]))),
    );
}

export function boxesOfGames(page, tag = 'tetris-game') {
  return page.locator(tag).evaluateAll((games) => games.map((game) => game.getBoundingClientRect().toJSON()));
}

/** The names of the plugin's files that the page has fetched, without their hashes. */
export async function fetchedFiles(page) {
  const urls = await fetched(page);
  const names = urls.filter((url) => url.includes('/tetris-game-element/')).map((url) => basename(url));
  return names.map((name) => name.replace(/(-[\w-]{8})?\.js.*$/, '')).sort();
}

/** Holds back the code that the loader asks for. Gives a function that lets it through. */
export async function holdElements(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/game-*', (route) => released.then(() => route.continue()));
  return release;
}

/** The game may round its height to a whole pixel. */
export function assertSameRoom(boxes, reserved) {
  const differs = (box, index) =>
    ['x', 'width', 'height'].some((key) => Math.abs(box[key] - reserved[index][key]) >= 1);
  assert.deepEqual(boxes.filter(differs), [], `Reserved: ${JSON.stringify(reserved)}`);
}

/** Plays `PUZZLE` as a visitor does, with the mouse and the keyboard. */
export async function solvePuzzle(page) {
  await page.locator('tetris-game:state(ready) button.primary').click();
  await page.locator('tetris-game:state(playing)').waitFor();
  await page.keyboard.press('Space');
  const { lines, board } = await page.locator('tetris-game:state(over)').evaluate((game) => game.snapshot());
  assert.deepEqual({ lines, board }, { lines: 1, board: ['X.........'] });
}
