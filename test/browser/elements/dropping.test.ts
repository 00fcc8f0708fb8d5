import { expect } from '@open-wc/testing';
import { choicesOf, choose, easyLines, figuresOf, listen, lookAtScreen, mountPlaying } from '../../support/elements.js';
import { namesOf, play, screenOf, type } from '../../support/elements.js';

async function longGame(attributes = '') {
  const game = await mountPlaying(`${easyLines(3)} ${attributes}`);
  play(game, 'hard 300 hard 10000');
  return game;
}

describe('giving up a long game', () => {
  it('takes more than R, however often it is pressed', async () => {
    const game = await longGame();
    const before = game.snapshot();
    await type('r', 'r');
    expect(screenOf(game)).to.include('Give up this game?');
    expect(game.snapshot()).to.eql({ ...before, status: 'paused' });
    await type('Enter');
    expect(game.snapshot()).to.eql(before);
  });

  for (const [choice, status] of Object.entries({ Restart: 'playing', Menu: 'ready' })) {
    it(`by ${choice} asks first, and the score still counts for the best`, async () => {
      const game = await longGame('menu');
      await type('p');
      await choose(game, choice);
      expect([game.lines, ...choicesOf(game)]).to.eql([2, 'Resume', choice]);
      await lookAtScreen();
      await choose(game, choice);
      expect([game.status, game.lines, figuresOf(game).Best]).to.eql([status, 0, '200']);
    });
  }

  it('is called off by Escape, which leaves it paused', async () => {
    const game = await longGame();
    await type('r', 'Escape');
    expect(screenOf(game)).to.match(/^Paused/);
  });

  for (const attributes of ['mode="sprint"', 'mode="ultra"', 'goal="lines:3"']) {
    it(`is instant with ${attributes}`, async () => {
      const game = await longGame(attributes);
      await type('r');
      expect(game.lines).to.equal(0);
    });
  }

  for (const attributes of ['', 'mode="sprint" goal="lines:100"', 'mode="ultra"', 'goal="lines:3"']) {
    it(`is asked about on the pause screen, by R and by Stop, with ${attributes || 'no options'}`, async () => {
      const game = await longGame(attributes);
      await type('p', 'r');
      expect([game.lines, ...choicesOf(game)]).to.eql([2, 'Resume', 'Restart']);
      await type('Escape');
      await lookAtScreen();
      await choose(game, 'Stop');
      expect([game.status, ...choicesOf(game)]).to.eql(['paused', 'Resume', 'Stop']);
      await lookAtScreen();
      await choose(game, 'Stop');
      expect([game.status, game.lines]).to.eql(['over', 2]);
    });
  }

  it("is instant by the page's restart()", async () => {
    const game = await longGame();
    const events = listen(game);
    game.restart();
    expect([game.lines, ...namesOf(events)]).to.eql([0, 'game-start']);
  });
});
