import { setTimeout as sleep } from 'node:timers/promises';

/** The README's first tag. */
export const SNIPPET = '<tetris-game style="display: block; height: min(600px, 90svh)"></tetris-game>';

/**
 * Waits for the game, and starts it with the keys. It asks Chromium directly, because Playwright's `waitForFunction`
 * leaves about half a megabyte of its own code in the page's heap, which would be counted as the game's.
 */
export async function startWithKeys(page) {
  const devTools = await page.context().newCDPSession(page);
  const expression = "document.querySelector('tetris-game').status";
  const readStatus = async () => (await devTools.send('Runtime.evaluate', { expression })).result.value;

  for (let tries = 0; tries < 600 && (await readStatus()) !== 'ready'; tries++) await sleep(50);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const status = await readStatus();
  await devTools.detach();
  if (status !== 'playing') throw new Error(`The game to be measured is ${status}.`);
  return page;
}
