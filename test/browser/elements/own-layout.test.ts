import { expect } from '@open-wc/testing';
import { choose, easyLines, figuresOf, findAll, mount, mountPlaying, settle, type } from '../../support/elements.js';

describe("a page's own layout", () => {
  const LAYOUT = '<div slot="layout"><tetris-stats></tetris-stats><tetris-board></tetris-board><input /></div>';

  it('replaces the built-in parts, and plays', async () => {
    const game = await mount(easyLines(1), {}, LAYOUT);
    expect(findAll(game, 'tetris-board, tetris-stats, tetris-next')).to.have.length(2);
    await choose(game, 'Start');
    await type(' ');
    expect(figuresOf(game).Lines).to.equal('1');
  });

  it("leaves the page's fields their keys", async () => {
    const game = await mountPlaying('', {}, LAYOUT);
    game.querySelector('input').focus();
    await type('p', ' ', 'r');
    expect([game.querySelector('input').value, game.snapshot().pieces]).to.eql(['p r', 0]);
  });

  it('has parts that follow the game that they are moved to', async () => {
    const [first, second] = [await mount('start-level="3"', {}, LAYOUT), await mount('start-level="8"')];
    second.append(first.firstElementChild);
    await settle();
    expect([figuresOf(first).Level, figuresOf(second).Level]).to.eql(['3', '8']);
    expect(findAll(second, 'tetris-stats')).to.have.length(1);
  });
});
