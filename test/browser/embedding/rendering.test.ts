import { expect, fixture, nextFrame } from '@open-wc/testing';
import 'tetris-game-element';
import type { TetrisGame } from 'tetris-game-element';
import { inside, until, untilWellShows } from './engines.js';
import { layoutFaults } from '../../pages/embedding/support/layout-faults.mjs';

describe('rendering in this browser engine', () => {
  for (const [style, width, height] of [
    ['', 600, 600],
    ['width: 220px; height: 400px', 220, 400],
    ['width: 700px; height: 320px', 700, 320],
  ] as const) {
    it(`lays a game out in ${width} by ${height} px`, async () => {
      const game = await fixture<TetrisGame>(`<tetris-game style="${style}"></tetris-game>`);
      await until(() => inside(game, 'tetris-board', 'canvas')?.offsetWidth, 'The well has no size');
      await nextFrame();
      expect([game.offsetWidth, game.offsetHeight]).to.deep.equal([width, Math.min(height, innerHeight - 16)]);
      expect(layoutFaults(game)).to.deep.equal([]);
    });
  }

  it('repaints the well as each colour changes on an ancestor', async () => {
    const parent = await fixture<HTMLElement>('<div><tetris-game board="IOTSZJLX.."></tetris-game></div>');
    const names = ['grid', 'garbage', ...[...'iotszjl'].map((letter) => `piece-${letter}`)];
    for (const [at, name] of ['piece-i', ...names].entries()) {
      const colour = `rgb(${at + 1}, 100, 200)`;
      parent.style.setProperty(`--tetris-${name}`, colour);
      await untilWellShows(parent.firstElementChild as TetrisGame, colour);
    }
  });
});
