import { expect, fixture, html, nextFrame } from '@open-wc/testing';
import 'tetris-game-element';
import { ManualClock } from 'tetris-game-element/testing';
import { pictureOf } from '../../support/elements.js';

const TALL_BOARD = 'X........./'.repeat(18);

async function nextPicture(game) {
  await nextFrame();
  await nextFrame();
  return pictureOf(game);
}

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
      game.start();
      const atStart = await nextPicture(game);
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
      const moved = await nextPicture(game);

      game.pause();
      await nextPicture(game);
      game.resume();
      expect(moved === atStart, 'the piece moved').to.be.false;
      expect(moved === (await nextPicture(game)), 'the same pixels').to.be.true;
    });
  }
});

describe('the trail of a hard drop', () => {
  it('goes away on time, whatever the page asks of the game meanwhile', async () => {
    const clock = new ManualClock();
    const game = await fixture(html`<tetris-game mode="zen" .clock=${clock}></tetris-game>`);
    game.start();
    await nextPicture(game);
    game.tap('hard-drop');
    const withTrail = await nextPicture(game);
    game.snapshot();
    clock.advance(130);
    expect((await nextPicture(game)) === withTrail, 'the trail is still there').to.be.false;
  });

  it('is not drawn when the clock has passed it in the same step', async () => {
    const pictures = [];
    for (const drops of [['hard-drop'], ['sonic-drop', 'hard-drop']]) {
      const game = await fixture(html`<tetris-game mode="zen" seed="1" .clock=${new ManualClock()}></tetris-game>`);
      game.start();
      for (const drop of drops) game.tap(drop);
      game.clock.advance(130);
      pictures.push(await nextPicture(game));
    }
    expect(pictures[0] === pictures[1], 'the same as with no trail').to.be.true;
  });

  it('leaves with the next move, once it has had its time', async () => {
    const clock = new ManualClock();
    const game = await fixture(html`<tetris-game mode="zen" .clock=${clock}></tetris-game>`);
    const afterWiggle = (ms) => {
      clock.advance(ms);
      game.tap('left');
      game.tap('right');
      return nextPicture(game);
    };
    game.start();
    game.tap('hard-drop');
    const withTrail = await nextPicture(game);
    expect((await afterWiggle(69)) === withTrail, 'the trail is there at 69 ms').to.be.true;
    expect((await afterWiggle(1)) === withTrail, 'the trail is there at 70 ms').to.be.false;
  });
});
