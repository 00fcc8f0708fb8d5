import { aTimeout, expect, fixture } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import 'tetris-game-element';
import type { TetrisGame } from 'tetris-game-element';
import { layoutFaults } from '../../pages/embedding/support/layout-faults.mjs';
import { inside, until, untilWellShows } from './engines.js';

const TAG = '<tetris-game mode="zen" queue="TIO"></tetris-game>';

async function gameUnderWay(): Promise<TetrisGame> {
  const game = (await fixture(`<div>${TAG}</div>`)).firstElementChild as TetrisGame;
  game.start();
  game.tap('hard-drop');
  return game;
}

async function emptyFrame(): Promise<Document> {
  const frame = document.createElement('iframe');
  Object.assign(frame, { srcdoc: '<!doctype html><body>', width: 640, height: 640 });
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
  (await fixture('<div style="position: fixed; inset: 0"></div>')).append(frame);
  await loaded;
  return frame.contentDocument!;
}

/** A page cannot ask for a collection, so this makes garbage until a marked object has gone. */
async function collectGarbage(): Promise<void> {
  let isCollected = false;
  // Looking into a WeakRef would keep the object alive for that task.
  const registry = new FinalizationRegistry(() => (isCollected = true));
  registry.register(document.createElement('div'), null);
  for (let round = 0; round < 1000 && !isCollected; round++) {
    Array.from({ length: 8 }, () => new ArrayBuffer(4_000_000));
    Array.from({ length: 2000 }, () => document.createElement('div'));
    await aTimeout(10);
  }
  expect(isCollected, `a collection ran for ${registry}`).to.be.true;
}

async function expectToPlayOn(game: TetrisGame): Promise<void> {
  expect(game.snapshot()).to.deep.include({ status: 'paused', board: ['....T.....', '...TTT....'] });
  game.focus();
  await sendKeys({ press: 'Enter' });
  await sendKeys({ press: ' ' });
  expect(game.snapshot()).to.include({ status: 'playing', pieces: 2 });
  game.style.setProperty('--tetris-piece-i', 'rgb(1, 2, 3)');
  await untilWellShows(game, 'rgb(1, 2, 3)');
  await until(() => inside(game, 'tetris-stats', 'dd')!.textContent === String(game.score), 'The score is stale');
  expect(layoutFaults(game)).to.deep.equal([]);
}

describe('a match that is moved into an iframe', () => {
  it('is the same match, paused, and still styled and working', async () => {
    const versus = await fixture('<tetris-versus opponent="player"></tetris-versus>');
    await versus.loaded;
    versus.start();
    versus.tap('hard-drop', 1);
    (await emptyFrame()).body.append(versus);
    expect(versus.status).to.equal('paused');
    versus.focus();
    await sendKeys({ press: 'Enter' });
    await until(() => versus.status === 'playing', 'The countdown does not end');
    await sendKeys({ press: 'l' });
    expect(versus.snapshot().games[1]).to.include({ pieces: 2 });
    await until(() => layoutFaults(versus).length === 0, 'The match is out of shape');
  });
});

describe('a game that is moved', () => {
  it('is the same game, paused, under another parent', async () => {
    const game = await gameUnderWay();
    game.parentElement!.appendChild(document.createElement('section')).append(game);
    await expectToPlayOn(game);
  });

  it('is the same game, paused, when it is put back later', async () => {
    const game = await gameUnderWay();
    const parent = game.parentElement!;
    game.remove();
    await aTimeout(0);
    parent.append(game);
    await expectToPlayOn(game);
  });

  it('is styled and works in an iframe, also after a garbage collection', async () => {
    const { body } = await emptyFrame();
    body.append(await gameUnderWay());
    await collectGarbage();
    await expectToPlayOn(body.querySelector('tetris-game')!);
  });

  it('loads its optional screens in an iframe', async () => {
    const { body } = await emptyFrame();
    const game = body.appendChild(await fixture<TetrisGame>(TAG));
    Object.assign(game, { menu: true, touchControls: 'on' });
    await until(() => inside(game, 'tetris-controls', 'tetris-buttons', 'button'), 'No buttons');
    await until(() => inside(game, 'tetris-board', 'tetris-overlay', 'tetris-menu', 'select'), 'No menu');
  });

  it('works when it comes back from an iframe that is then removed', async () => {
    const game = await gameUnderWay();
    const parent = game.parentElement!;
    const frame = await emptyFrame();
    frame.body.append(game);
    await aTimeout(0);
    parent.append(game);
    frame.defaultView!.frameElement!.parentElement!.hidden = true;
    frame.defaultView!.frameElement!.remove();
    await expectToPlayOn(game);
  });
});

describe('a game that is not on the page yet', () => {
  it('takes the properties that were set before its upgrade', async () => {
    // A document without a window has no definitions.
    const game = document.implementation.createHTMLDocument().createElement('tetris-game');
    expect(game.start).to.equal(undefined);
    Object.assign(game, { queue: 'O', startLevel: 7, handling: { das: 50 } });
    (await fixture('<div></div>')).append(game);
    game.start();
    expect([game.snapshot().piece?.type, game.level, game.handling.das]).to.deep.equal(['O', 7, 50]);
  });

  it('can be started, and is played once it is attached', async () => {
    const game = document.createElement('tetris-game');
    game.start();
    (await fixture('<div></div>')).append(game);
    await until(() => game.snapshot().time > 0, 'Time stands still');
  });
});
