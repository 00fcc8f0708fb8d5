/** The README's first tag. */
export const SNIPPET = '<tetris-game style="display: block; height: min(600px, 90svh)"></tetris-game>';

/** Waits for the game, and starts it with the keys. */
export async function startWithKeys(page) {
  await page.waitForFunction(() => document.querySelector('tetris-game').status === 'ready');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const status = await page.evaluate(() => document.querySelector('tetris-game').status);
  if (status !== 'playing') throw new Error(`The game to be measured is ${status}.`);
  return page;
}
