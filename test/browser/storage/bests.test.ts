import { expect } from '@open-wc/testing';
import { createBot } from 'tetris-game-element/engine';
import { choose, easyLines, findAll, mount, pick, play, screenOf, settle } from '../../support/elements.js';
import { start } from '../../support/headless.mjs';
import { bestOf, clearLines, finishWith, GAME, stored } from './visits.js';

describe('storage of best results', () => {
  it('has one for each set of options', async () => {
    await finishWith(await mount(GAME), 2);
    expect(bestOf(await mount(GAME, { theme: 'light', handling: { das: 1 } }))).to.equal('200');
    const others = { seed: 'b', rules: 'bomb', mode: 'ultra', startLevel: 2, previews: 1, queue: 'I', board: null };
    for (const [name, value] of Object.entries(others)) {
      expect(bestOf(await mount(GAME, { [name]: value })), name).to.equal('–');
    }
  });

  it('shares one among games without a seed', async () => {
    await finishWith(await mount(GAME, { seed: null }), 2);
    expect(bestOf(await mount(GAME, { seed: null }))).to.equal('200');
  });

  it('never lets one game lower the best of another', async () => {
    const [first, second] = [await mount(GAME), await mount(GAME)];
    clearLines(second, 1);
    await finishWith(first, 3);
    second.stop();
    await settle();
    expect(screenOf(second)).not.to.include('New best');
    expect([bestOf(second), bestOf(await mount(GAME))]).to.eql(['300', '300']);
  });

  it('files a result though a listener restarts at once', async () => {
    const game = await mount(GAME);
    game.addEventListener('game-over', () => game.restart());
    await finishWith(game, 1);
    expect(bestOf(game)).to.equal('100');
  });

  it('counts a game that is dropped', async () => {
    const game = await mount(GAME);
    clearLines(game, 3);
    game.restart();
    expect(bestOf(await mount(GAME))).to.equal('300');
  });

  it('is on the ready and result screens of a narrow game', async () => {
    await finishWith(await mount(GAME), 2);
    const game = await mount(`${GAME} style="width: 300px"`);
    expect(screenOf(game)).to.include('Best 200');
    await finishWith(game, 1);
    expect(screenOf(game)).to.include('Game Over').and.include('Best 200');
  });

  it('is not split by a level that the rules ignore, which the menu does not offer', async () => {
    const game = await mount(`${GAME} menu`);
    await pick(game, 'Level', '5');
    await pick(game, 'Rules', 'Plain');
    expect(findAll(game, 'select')).to.have.length(2);
    await choose(game, 'Start');
    play(game, 'sonic soft');
    game.stop();
    expect(bestOf(await mount(`${GAME} rules="plain"`))).to.equal('1');
  });

  it('ranks sprints by time, and only finished ones', async () => {
    const game = await mount(`storage-key="test" mode="sprint" rules="guideline" queue="${'O'.repeat(100)}"`);
    const bestAfter = async (lines, wait) => {
      game.restart();
      for (let done = 0; done < lines; done += 2) {
        play(game, `${wait} left*4 hard left*2 hard hard right*2 hard right*4 hard`);
      }
      game.stop();
      await settle();
      return bestOf(game);
    };
    expect(await bestAfter(38, 10)).to.equal('–');
    expect(await bestAfter(40, 200)).to.equal('0:04.00');
    expect(await bestAfter(40, 300)).to.equal('0:04.00');
    expect(await bestAfter(40, 100)).to.equal('0:02.00');
  });

  it('takes none from an assisted game or a replay', async () => {
    const played = start();
    const bot = createBot(played);
    while (played.snapshot().lines === 0) bot.playPiece();
    const game = await mount('storage-key="test"');
    game.restore(played.getReplay());
    game.stop();
    await settle();
    expect(screenOf(game)).to.include('Game Over').and.not.include('New best');

    const own = await mount(easyLines(1));
    await finishWith(own, 1);
    const viewer = await mount(GAME, { replay: own.getReplay() });
    viewer.start();
    play(viewer, '1000');
    expect([viewer.status, viewer.lines, stored()]).to.eql(['over', 1, {}]);
  });
});
