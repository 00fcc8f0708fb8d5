import { expect } from '@open-wc/testing';
import { choicesOf, eventually, figuresOf, listen, mount, namesOf, pictureOf, play } from '../../support/elements.js';
import { replace, settle, spyOn, type } from '../../support/elements.js';
import { start } from '../../support/headless.mjs';

const linesShownBy = (game) => parseInt(figuresOf(game).Lines);

async function movesWithin(game, ms) {
  const before = pictureOf(game);
  game.clock.advance(ms);
  await settle();
  return pictureOf(game) !== before;
}

async function mountAttracting(attributes = '') {
  const game = await mount(`attract ${attributes}`);
  game.scrollIntoView();
  await eventually(async () => {
    play(game, '5000');
    await settle();
    expect(linesShownBy(game)).to.be.above(0);
  });
  return game;
}

describe('attract play', () => {
  // The bot's games draw their seeds from it.
  beforeEach(() => replace(Math, 'random', { value: () => 0.123456789 }));

  it('goes on behind the ready screen, and the page notices nothing of it', async () => {
    const writes = spyOn(Storage.prototype, 'setItem');
    const notes = spyOn(AudioScheduledSourceNode.prototype, 'start');
    const events = listen(document.body);
    const game = await mountAttracting('sound storage-key="attract"');
    window.dispatchEvent(new Event('pagehide'));
    expect(choicesOf(game)).to.eql(['Start']);
    expect(game.snapshot()).to.include({ status: 'ready', score: 0, lines: 0, time: 0 });
    expect(game.matches(':focus-within')).to.be.false;
    expect([...writes, ...notes, ...events]).to.be.empty;
  });

  it("gives the visitor a fresh game with the page's seed", async () => {
    const game = await mountAttracting('seed="page"');
    const events = listen(game);
    game.focus();
    await type('Enter');
    expect(game.snapshot()).to.eql(start({ seed: 'page' }).snapshot());
    expect(linesShownBy(game)).to.equal(0);
    play(game, '5000');
    game.stop();
    expect(namesOf(events)).to.eql(['game-start', 'game-over']);
    expect(events[1].assisted).to.be.false;
  });

  it('sleeps off screen', async () => {
    const game = await mountAttracting();
    game.style.translate = '-300vw';
    await eventually(async () => expect(await movesWithin(game, 5000)).to.be.false);
    game.style.translate = '';
    await eventually(async () => expect(await movesWithin(game, 5000)).to.be.true);
  });

  it('ends when the attribute goes', async () => {
    const game = await mountAttracting();
    game.attract = false;
    await settle();
    expect([linesShownBy(game), await movesWithin(game, 5000)]).to.eql([0, false]);
  });

  it('starts again after losing', async () => {
    const game = await mountAttracting('rules="bomb"');
    let mostLines = 0;
    for (let minute = 0; minute < 60 && linesShownBy(game) >= mostLines; minute++) {
      mostLines = linesShownBy(game);
      play(game, '60000');
      await settle();
    }
    expect(linesShownBy(game)).to.be.below(mostLines);
    expect(await movesWithin(game, 5000)).to.be.true;
  });
});
