import { expect } from '@open-wc/testing';
import { figuresOf, find, mount, mountPlaying, play, screenOf, settle, wellOf } from '../../support/elements.js';

describe('garbage on the screen', () => {
  it('waits in a meter as high as its rows, and in the text twin', async () => {
    const game = await mountPlaying();
    game.addGarbage(5, 2);
    await settle();
    const [meter, well] = [find(game, '.meter'), wellOf(game)].map((part) => part.getBoundingClientRect());
    expect([meter.height, meter.right <= well.left]).to.eql([well.height / 4, true]);
    expect(wellOf(game).textContent).to.include('Garbage on its way: 5');
    play(game, 'hard');
    await settle();
    expect([find(game, '.meter'), game.snapshot().board.at(-1)]).to.eql([undefined, 'XX.XXXXXXX']);
  });

  it('is taken only by a game in progress, and a bad value always throws', async () => {
    const game = await mount();
    game.addGarbage(1);
    expect(() => game.addGarbage(0)).to.throw('Bad garbage');
    expect(game.snapshot().incoming).to.equal(0);
  });

  it('is the aim and the count of a dig', async () => {
    const game = await mount('mode="dig"');
    expect(screenOf(game)).to.include('Dig Clear 18 rows of garbage');
    expect(figuresOf(game)).to.include({ Garbage: '0/18', Time: '0:00.0' });
  });
});
