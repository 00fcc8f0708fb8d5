import { expect } from '@open-wc/testing';
import version2 from '../../fixtures/matches-v2.json';
import { control, pick } from '../../support/elements.js';
import { mountMatch } from './support.js';

const boardsOf = (versus) => versus.snapshot().games.map(({ board }) => board);

for (const { name, replay, result, seenByPlayers } of version2) {
  describe(`the replay of ${name}`, () => {
    it('plays through the boards that the players saw, to its result', async () => {
      const versus = await mountMatch(`replay="${replay}"`);
      await control(versus, 'Position');
      for (const { time, boards } of seenByPlayers) {
        versus.clock.advance(time - versus.snapshot().games[0].time);
        expect(boardsOf(versus)).to.deep.equal(boards);
      }
      versus.clock.advance(60_000);
      expect(versus.snapshot()).to.deep.include({ status: 'over', games: result.snapshots });
      expect(versus.snapshot().wins[result.winner]).to.equal(1);
    });

    it('seeks to those boards, backwards and forwards', async () => {
      const versus = await mountMatch(`replay="${replay}"`);
      const { max } = await control(versus, 'Position');
      const duration = Math.max(...result.snapshots.map(({ time }) => time));
      for (const { time, boards } of [...seenByPlayers].reverse().concat(seenByPlayers)) {
        // The bar has steps, so the last few milliseconds are played.
        await pick(versus, 'Position', Math.floor((max * time) / duration));
        const rest = time - versus.snapshot().games[0].time;
        expect(rest).to.be.within(0, duration / max + 1);
        versus.clock.advance(rest);
        expect(boardsOf(versus)).to.deep.equal(boards);
      }
    });
  });
}
