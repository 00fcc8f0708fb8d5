import { expect } from '@open-wc/testing';
import { verifyReplay } from 'tetris-game-element/engine';
import { choose, click, control, find, holding, mount, settle, type } from '../../support/elements.js';

async function openSettings() {
  const game = await mount('menu');
  await choose(game, 'Settings');
  await control(game, 'Done');
  return game;
}

async function enter(game, name, text) {
  const field = await control(game, name);
  field.focus();
  field.select();
  await type('Backspace', ...text, 'Enter');
  return field;
}

async function handlingOf(game) {
  game.start();
  return verifyReplay(game.getReplay()).options.handling;
}

describe('the handling in the settings', () => {
  it('takes typed numbers, also beyond and between the steps of its sliders', async () => {
    const game = await openSettings();
    await enter(game, 'Repeat delay (DAS) (ms)', '777');
    await enter(game, 'Repeat rate (ARR) (ms)', '16.7');
    await enter(game, 'Soft drop (×)', '41');
    expect(await handlingOf(game)).to.eql({ das: 777, arr: 17, dcd: 0, softDrop: 41 });
  });

  it('keeps the old number for one that is out of range or missing, and says why', async () => {
    const game = await openSettings();
    expect((await enter(game, 'Repeat delay (DAS) (ms)', '5000')).validationMessage).to.match(/1,?000/);
    const emptied = await enter(game, 'Repeat rate (ARR) (ms)', '');
    await type('Tab');
    expect(emptied.value).to.equal('45');
    expect(await handlingOf(game)).to.include({ das: 170, arr: 45 });
  });

  it('has a well that plays with it at once, only with the focus, and leaves the game alone', async () => {
    const game = await openSettings();
    const before = game.snapshot();
    const canvas = find(find(game, 'tetris-trial'), 'canvas');
    async function movesWhileHeld() {
      await click(canvas);
      await type('ArrowRight');
      let pictures;
      await holding('ArrowLeft', async () => {
        await settle();
        const pressed = canvas.toDataURL();
        game.clock.advance(100);
        await settle();
        pictures = [pressed, canvas.toDataURL()];
      });
      return pictures[0] !== pictures[1];
    }
    expect(await movesWhileHeld()).to.be.false;
    await enter(game, 'Repeat delay (DAS) (ms)', '50');
    expect(await movesWhileHeld()).to.be.true;
    await type(' ', 'Tab');
    const left = canvas.toDataURL();
    game.clock.advance(5000);
    await settle();
    expect([canvas.toDataURL() === left, game.status, game.snapshot().pieces]).to.eql([true, before.status, 0]);
  });
});
