// Makes every picture in docs/pictures, most of them from the manual's own examples.
import './build.mjs';
import { readFileSync } from 'node:fs';
import { examplesIn } from '../test/pages/package/support/manual.mjs';
import { projectPath } from './project.mjs';

// These two read what the build has just made.
const { advance, play, start } = await import('./pictures/player.mjs');
const { open, photograph, saveSheet, site } = await import('./pictures/studio.mjs');

const THEMES = ['dark', 'light', 'retro', 'contrast'];
const diagramExamples = readFileSync(projectPath('docs/diagrams.md'), 'utf8').match(/(?<=```html\n)[^`]+/g);
const annotatedDiagram = diagramExamples.find((html) => html.includes('marks='));
const OVERVIEW_DIAGRAM = `<tetris-diagram
  board="......S.../L..ZZ.SS../L...ZZXSOO/LL.IIIIXOO"
  marks="...*....../.TTT....../..T......."
  rows="16" hold="I" next="TSZ" caption="The T turns in under the ring."
></tetris-diagram>`;
const [matchExample] = examplesIn('versus.md', 'Versus');

async function gameInPlay(html) {
  const game = await open(html, 'tetris-game');
  await start(game);
  // By then the stack is seven rows high, which makes a fuller picture.
  await play(game, 49);
  await advance(game, 2400);
  return game;
}

async function matchInPlay(html) {
  const match = await open(html, 'tetris-versus');
  await start(match);
  await play(match, 22, 1500);
  await advance(match, 2400);
  return match;
}

/** A diagram takes its size from the text around it, and has no margin of its own. */
async function diagramInArticle(html, { style = 'font-size: 20px', scale = 2 } = {}) {
  const article = `<article style="width: fit-content; padding: 16px; font-family: sans-serif; ${style}">${html}</article>`;
  const diagram = await open(article, 'tetris-diagram', { scale });
  return diagram.page().locator('article');
}

async function gettingStarted() {
  const [firstPage] = examplesIn('getting-started.md', '2. Put a game on a page');
  await photograph(await open(firstPage, 'tetris-game'), 'first-game');

  const [logo] = examplesIn('getting-started.md', '5. Add your logo and pictures');
  const [completePage] = examplesIn('getting-started.md', 'The complete page');
  site.server.add(logo, { path: '/plum.svg', headers: { 'content-type': 'image/svg+xml' } });
  const game = await open(completePage, 'tetris-game', { width: 400 });
  const ready = await photograph(game);
  await start(game);
  await play(game, 24);
  await advance(game, 2400);
  const playing = await photograph(game);
  await play(game, 54);
  await advance(game, 5000);
  await game.getByRole('button', { name: 'Copy link' }).waitFor();
  await saveSheet('branded', { Start: ready, Play: playing, Result: await photograph(game) });

  const hash = `#replay=${await game.evaluate((element) => element.getReplay())}`;
  const friendsGame = await open(completePage, 'tetris-game', { hash });
  await friendsGame.getByRole('button', { name: 'Play your own' }).waitFor();
  await photograph(friendsGame, 'shared-link');
}

async function themes() {
  const pictures = {};
  for (const theme of THEMES) {
    const html = `<tetris-game theme="${theme}" style="width: 300px; height: 480px"></tetris-game>`;
    pictures[theme] = await photograph(await gameInPlay(html));
  }
  await saveSheet('themes', pictures);
}

async function diagrams() {
  const [plainDiagram] = diagramExamples.join('').match(/<tetris-diagram[^]*?<\/tetris-diagram>/);
  await photograph(await diagramInArticle(plainDiagram), 'diagram');
  await photograph(await diagramInArticle(annotatedDiagram), 'diagram-annotated');
}

async function overview() {
  const game = await gameInPlay('<tetris-game style="width: 480px; height: 480px"></tetris-game>');
  const match = await matchInPlay('<tetris-versus bot-level="4" style="width: 570px; height: 480px"></tetris-versus>');
  const style =
    'display: grid; place-content: center; width: 360px; height: 448px; font-size: 20px; background: #0d0f12; color: #e7eaf1';
  const diagram = await diagramInArticle(OVERVIEW_DIAGRAM, { style, scale: 1 });
  await saveSheet('overview', {
    '&lt;tetris-game>': await photograph(game),
    '&lt;tetris-versus>': await photograph(match),
    '&lt;tetris-diagram>': await photograph(diagram),
  });
}

try {
  await photograph(await matchInPlay(matchExample), 'versus');
  await gettingStarted();
  await themes();
  await diagrams();
  await overview();
} finally {
  await site.close();
}
