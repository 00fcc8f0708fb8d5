import { expect } from '@open-wc/testing';
import { findPlacements } from 'tetris-game-element/engine';
import { choicesOf, choose, control, findAll, lookAtScreen, mount, pick, settle } from '../../support/elements.js';
import { lose, mountMatch, mountVersus, piecesOf, scoreOf } from './support.js';

const KEPT = 'menu storage-key="test"';

async function mountPaused(level) {
  const versus = await mountVersus(KEPT);
  await pick(versus, 'Level', level);
  versus.start();
  versus.tap('hard-drop');
  versus.pause();
  return versus;
}

async function finish(attributes, loser, properties = {}) {
  const versus = await mountMatch(`wins="1" ${attributes}`, properties);
  lose(versus, loser);
  await settle();
  return versus;
}

describe('the menu of a match', () => {
  beforeEach(() => localStorage.clear());

  it('picks a level or a second player, and leaves the properties as the page set them', async () => {
    const versus = await mountVersus('menu');
    await pick(versus, 'Level', '7');
    expect(scoreOf(versus)).to.equal('You 0 – 0 Bot, level 7');
    await pick(versus, 'Opponent', 'Second player');
    expect([scoreOf(versus), findAll(versus, 'select').length]).to.deep.equal(['Player 1 0 – 0 Player 2', 1]);
    versus.start();
    versus.clock.advance(5000);
    expect([piecesOf(versus), versus.opponent, versus.botLevel]).to.deep.equal([[0, 0], 'bot', 3]);
    expect(Object.keys(localStorage)).to.be.empty;
  });

  it('gives way to a new value from the page, and to the loss of the attribute', async () => {
    const versus = await mountVersus(KEPT);
    for (const [change, level] of [
      [{ botLevel: 3 }, 3],
      [{ botLevel: 5 }, 5],
      [{ menu: false }, 5],
    ]) {
      await pick(versus, 'Level', '7');
      Object.assign(versus, change);
      await settle();
      expect(scoreOf(versus)).to.contain(`level ${level}`);
    }
    expect(findAll(versus, 'select')).to.be.empty;
  });

  it('keeps its pick for a page with a menu and the same opponent, whatever the seed', async () => {
    await pick(await mountVersus(KEPT), 'Level', '7');
    const levels = [];
    for (const attributes of [`${KEPT} seed="other"`, `${KEPT} bot-level="4"`, 'storage-key="test"']) {
      levels.push(scoreOf(await mountVersus(attributes)).at(-1));
    }
    expect(levels).to.deep.equal(['7', '4', '3']);
  });

  it("takes no pick from a game with the same key, and leaves the game's alone", async () => {
    const game = await mount(KEPT);
    await pick(game, 'Rules', 'Bomb');
    const versus = await mountPaused('5');
    expect(piecesOf(versus)[0]).to.equal(1);
    expect((await control(await mount(KEPT), 'Rules')).value).to.equal('Bomb');
  });

  it('offers the saved match of the picked level after a reload', async () => {
    const left = (await mountPaused('5')).snapshot();
    const versus = await mountVersus(KEPT);
    expect([versus.snapshot(), scoreOf(versus)]).to.deep.equal([left, 'You 0 – 0 Bot, level 5']);
  });

  it('keeps a saved match while another level is played, and Start brings it back', async () => {
    const left = (await mountPaused('5')).snapshot();
    const versus = await mountVersus(KEPT);
    await choose(versus, 'Menu');
    await pick(versus, 'Level', '2');
    versus.start();
    versus.tap('hard-drop');
    versus.tap('hard-drop');
    versus.pause();
    await lookAtScreen();
    await choose(versus, 'Menu');
    await pick(versus, 'Level', '5');
    versus.theme = 'light';
    await lookAtScreen();
    expect(versus.status).to.equal('ready');
    await choose(versus, 'Start');
    expect(versus.snapshot()).to.deep.equal(left);
  });

  it('asks before it gives up a match that cannot be saved', async () => {
    const versus = await mountMatch('menu');
    versus.pause();
    await choose(versus, 'Menu');
    expect([versus.status, choicesOf(versus)]).to.deep.equal(['paused', ['Resume', 'Menu']]);
    await lookAtScreen();
    await choose(versus, 'Menu');
    expect(versus.status).to.equal('ready');
  });

  it('comes back from the result', async () => {
    const versus = await finish('menu', 0);
    await lookAtScreen();
    await choose(versus, 'Menu');
    await control(versus, 'Level');
    expect(versus.status).to.equal('ready');
  });
});

describe('the next level', () => {
  beforeEach(() => localStorage.clear());

  it('is offered after a win, begins at a press, and is kept as a pick', async () => {
    const versus = await finish(KEPT, 1);
    await lookAtScreen();
    await choose(versus, 'Play level 4');
    versus.clock.advance(1500);
    expect([versus.status, scoreOf(versus)]).to.deep.equal(['playing', 'You 0 – 0 Bot, level 4']);
    expect(scoreOf(await mountVersus(KEPT))).to.contain('level 4');
  });

  for (const [when, ...match] of [
    ['after a loss', 'menu', 0],
    ['after level 10', 'menu bot-level="10"', 1],
    ['without a menu', '', 1],
    ['against a second player', 'menu opponent="player"', 1],
    ["against the page's own bot", 'menu', 1, { bot: (game) => findPlacements(game)[0] }],
  ]) {
    it(`is not offered ${when}`, async () => {
      const choices = choicesOf(await finish(...match)).join();
      expect(choices).to.contain('Rematch').and.not.contain('Play level');
    });
  }
});
