import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { documentWith } from '../../../support/pages.mjs';
import { examplesIn } from './manual.mjs';
import { playToTheEnd } from './player.mjs';
import { runInNode } from './projects.mjs';

const VERIFY = `
  import { verifyReplay } from 'tetris-game-element/engine';
  console.log(JSON.stringify(verifyReplay(process.argv[1])));
`;
const BOT_GAME = `
  import { createBot, createGame, readFumen } from 'tetris-game-element/engine';
  const { board } = await readFumen('v115@bhzhPeAgH');
  const game = createGame({ board, seed: 'installed' });
  const bot = createBot(game);
  for (let piece = 0; piece < 30; piece++) bot.playPiece();
  console.log(JSON.stringify({ board, snapshot: game.snapshot() }));
`;

/** Adds the tests that an installed copy must pass, however it got there. The site serves the project. */
export function testInstalledCopy({ project, installed, site }) {
  test('a game plays from the module script, and Node verifies its replay', async () => {
    cpSync(join(installed, 'dist/browser'), join(project, 'tetris-game'), { recursive: true });
    const page = await site.open(examplesIn('embedding.md', 'HTML')[0], { head: '' });
    const { replay, pieces, reason } = await playToTheEnd(page);
    const verdict = await runInNode(project, VERIFY, replay);

    assert.deepEqual([verdict.ok, verdict.reason, verdict.snapshot.pieces], [true, reason, pieces]);
    assert.deepEqual(page.problems, []);
  });

  test('a game plays from the classic script, in a page opened from disk', async () => {
    const file = join(project, 'classic.html');
    cpSync(join(installed, 'dist/tetris-game.js'), join(project, 'tetris-game.js'));
    writeFileSync(file, documentWith(examplesIn('embedding.md', 'One classic script')[0], { head: '' }));
    const page = await site.visit(pathToFileURL(file).href);
    await playToTheEnd(page);

    assert.deepEqual(page.problems, []);
  });

  test('the engine, the bot and the fumen reader run in Node', async () => {
    const { board, snapshot } = await runInNode(project, BOT_GAME);

    assert.equal(board, 'IIII......');
    assert.equal(snapshot.pieces, 30);
    assert.ok(snapshot.lines > 0);
  });
}
