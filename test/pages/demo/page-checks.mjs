import assert from 'node:assert/strict';
import { axeViolations } from '../../support/page-queries.mjs';

/** Breaks out of an attribute, an element and a script, wherever it is not escaped. */
export const HOSTILE_TEXT = `"'></tetris-game></script><img src=x onerror=alert(1)>&amp;`;

/** Waits until every game on the page has drawn its well and has nothing left to load. */
export async function gamesLoaded(page) {
  await page.locator('tetris-board canvas').first().waitFor();
  await page.locator('tetris-game').evaluateAll((games) => Promise.all(games.map((game) => game.loaded)));
}

/** Reads the named properties of the game that a locator finds. */
export function propertiesOf(game, ...names) {
  return game.evaluate((element, keys) => Object.fromEntries(keys.map((key) => [key, element[key]])), names);
}

/** The page fits its viewport's width, passes axe-core, and has logged no error or warning. */
export async function assertHealthy(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
  assert.deepEqual(await axeViolations(page), []);
  assert.deepEqual(page.problems, []);
}
