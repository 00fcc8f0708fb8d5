import { expect } from '@open-wc/testing';
import { verifyMatch } from 'tetris-game-element/engine';
import { holding, listen, screenOf, type } from '../../support/elements.js';
import { columnsOf, INTERVAL, lose, mountMatch } from './support.js';

const PAIR = 'opponent="player" seed="test"';
const timeOf = (versus) => versus.snapshot().games[0].time;

describe('the countdowns of a match', () => {
  const befores = {
    'a resume': async () => (await type('p', 'p'), 1500),
    'a later round': (versus) => (lose(versus, 0), INTERVAL),
  };
  for (const [name, begin] of Object.entries(befores)) {
    it(`charge both seats' directions before ${name}, and the replay agrees`, async () => {
      const versus = await mountMatch(`${PAIR} wins="3"`);
      const wait = await begin(versus);
      let first;
      await holding('a', () =>
        holding('ArrowRight', () => {
          versus.clock.advance(wait);
          first = columnsOf(versus);
          versus.clock.advance(45);
        }),
      );
      expect(columnsOf(versus)).to.eql([first[0] - 1, first[1] + 1]);

      const rounds = listen(versus, 'round-over');
      versus.tap('hard-drop', 1);
      lose(versus, 0);
      const boardsOf = (games) => games.map(({ board }) => board);
      expect(boardsOf(verifyMatch(rounds[0].replay).snapshots)).to.eql(boardsOf(versus.snapshot().games));
    });
  }

  it('come once when the player resumes in the rest between two rounds', async () => {
    const versus = await mountMatch(PAIR);
    lose(versus, 0);
    await type('p', 'p');
    expect(versus.status).to.equal('playing');
    versus.clock.advance(INTERVAL + 100);
    expect(timeOf(versus)).to.equal(100);
  });

  it("come once, and whole, when the player resumes in a round's own", async () => {
    const versus = await mountMatch(PAIR);
    lose(versus, 0);
    versus.clock.advance(INTERVAL - 200);
    await type('p', 'p');
    expect(screenOf(versus)).to.equal('3');
    versus.clock.advance(1600);
    expect(timeOf(versus)).to.equal(100);
  });
});
