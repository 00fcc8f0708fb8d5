import { expect, fixture, html, nextFrame } from '@open-wc/testing';
import 'tetris-game-element';
import { ManualClock } from 'tetris-game-element/testing';

const TALL_BOARD = 'X........./'.repeat(18);

describe('repainting only the cells of a moving piece', () => {
  for (const [rules, board] of [
    ['standard', ''],
    ['guideline', TALL_BOARD],
    ['plain', TALL_BOARD],
  ]) {
    it(`gives the same pixels as a whole repaint under ${rules}`, async () => {
      const clock = new ManualClock();
      const game = await fixture(
        html`<tetris-game rules=${rules} board=${board} queue="T" .clock=${clock}></tetris-game>`,
      );
      const pixels = async () => {
        await nextFrame();
        await nextFrame();
        return game.shadowRoot.querySelector('tetris-board').shadowRoot.querySelector('canvas').toDataURL();
      };
      game.start();
      const atStart = await pixels();
      for (const action of [
        'rotate-cw',
        'right',
        'right',
        'right',
        'right',
        'soft-drop',
        'left',
        'sonic-drop',
        'left',
      ]) {
        game.tap(action);
        await Promise.resolve();
      }
      const moved = await pixels();

      game.pause();
      await pixels();
      game.resume();
      expect(moved === atStart, 'the piece moved').to.be.false;
      expect(moved === (await pixels()), 'the same pixels').to.be.true;
    });
  }
});
