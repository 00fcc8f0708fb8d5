// Makes the README's picture from a real game that the bot plays.
import './build.mjs';
import { startSite } from '../test/support/pages.mjs';
import { projectPath } from './project.mjs';

const { createBot, createGame } = await import('tetris-game-element/engine');
const game = createGame({ seed: 'front page', startLevel: 3 });
const bot = createBot(game);
for (let piece = 0; piece < 97; piece++) bot.playPiece();
game.advance(2400);

const site = await startSite();
const page = await site.open('<tetris-game></tetris-game>', { deviceScaleFactor: 2 });
await page.evaluate(async (replay) => {
  const { ManualClock } = await import('/dist/lib/testing.js');
  const element = document.querySelector('tetris-game');
  element.clock = new ManualClock();
  // The bot's game counts as practice, which the picture need not say.
  element.messages = { practice: '' };
  element.restore(replay);
  element.focus();
  element.resume();
}, game.getReplay());
await page.locator('tetris-game').screenshot({ path: projectPath('docs/screenshot.png') });
await site.close();
