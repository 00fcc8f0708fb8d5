import { describe, it } from 'node:test';
import { expect } from 'chai';
import { importSources } from '../../support/bundled-source.mjs';

const { createGame, LEVELS, playTurn, requireRecorded } = await importSources(
  'entries/engine',
  'ai/bot/attack/levels',
  'ai/bot/attack/turn',
  'core/game/require-recorded',
);

function newGame() {
  return requireRecorded(createGame({ rules: 'guideline', mode: 'ultra', seed: 'turn', startLevel: 4 }));
}

describe('a turn at a pace', () => {
  it('puts each piece where it would with no time passing, though it falls between taps', () => {
    const [paced, instant] = [newGame(), newGame()];
    for (let piece = 0; piece < 30; piece++) {
      for (const wait of playTurn(paced, LEVELS[5])) paced.advance(wait);
      Array.from(playTurn(instant, LEVELS[5]));
    }
    expect(paced.snapshot().time).to.be.above(30 * (LEVELS[5].pieceMs + LEVELS[5].tapMs));
    expect(paced.snapshot().pieces).to.equal(30);
    expect(paced.snapshot().board).to.deep.equal(instant.snapshot().board);
  });

  it('thinks in many slices', () => {
    expect([...playTurn(newGame(), LEVELS[9])].filter((wait) => wait === 0).length).to.be.above(100);
  });

  it('leaves the next piece alone if its own locks in the meantime', () => {
    for (let steps = 1; steps < 5; steps++) {
      const game = newGame();
      const turn = playTurn(game, LEVELS[5]);
      for (let step = 0; step < steps; step++) turn.next();
      game.tap('hard-drop');
      const replay = game.getReplay();
      Array.from(turn);
      expect(game.getReplay()).to.equal(replay);
    }
  });
});
