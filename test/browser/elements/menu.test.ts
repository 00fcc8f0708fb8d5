import { expect } from '@open-wc/testing';
import {
  choose,
  control,
  figuresOf,
  findAll,
  listen,
  mount,
  pick,
  screenOf,
  settle,
  textOf,
} from '../../support/elements.js';

describe('the menu', () => {
  it('picks the rules, the mode and the level, and each screen leads back to it', async () => {
    const game = await mount('menu');
    const events = listen(game, 'game-start');
    expect([...(await control(game, 'Mode')).options].map(({ text }) => text).join()).to.equal(
      'Marathon,Sprint,Ultra,Zen,Dig',
    );
    await pick(game, 'Rules', 'Bomb');
    await pick(game, 'Mode', 'Zen');
    await pick(game, 'Level', '5');
    for (const leave of ['pause', 'stop']) {
      await choose(game, 'Start');
      expect(events.pop()).to.include({ rules: 'bomb', mode: 'zen', level: 5 });
      game[leave]();
      await choose(game, 'Menu');
      expect([game.status, (await control(game, 'Rules')).value]).to.eql(['ready', 'Bomb']);
    }
    expect(game).to.include({ rules: 'standard', mode: 'marathon', startLevel: 1 });
  });

  it('says in a line what the chosen mode and rules are', async () => {
    const game = await mount('menu');
    await pick(game, 'Mode', 'Zen');
    await pick(game, 'Rules', 'Bomb');
    expect(screenOf(game)).to.contain('No gravity, no end').and.contain('With bombs and odd pieces');
  });

  it('offers sprints of three lengths, keeps the pick, and gives its goal to no other mode', async () => {
    localStorage.clear();
    const first = await mount('menu storage-key="test"');
    await pick(first, 'Mode', 'Sprint');
    expect(textOf(await control(first, 'Lines'))).to.equal('20 40 100');
    await pick(first, 'Lines', '100');
    const game = await mount('menu storage-key="test"');
    expect([(await control(game, 'Lines')).value, figuresOf(game).Lines]).to.eql(['100', '0/100']);
    await pick(game, 'Mode', 'Marathon');
    expect(figuresOf(game).Lines).to.equal('0');
    expect(findAll(await mount('menu mode="sprint" goal="lines:7"'), 'select')).to.have.length(3);
  });

  it('yields to what the page sets later', async () => {
    const game = await mount('menu');
    await pick(game, 'Level', '5');
    game.startLevel = 9;
    await settle();
    expect([game.level, (await control(game, 'Level')).value]).to.eql([9, '9']);
  });

  it('yields to a puzzle that the page sets later', async () => {
    const game = await mount('menu');
    const starts = listen(game, 'game-start');
    await pick(game, 'Mode', 'Sprint');
    Object.assign(game, { goal: 'lines:1', queue: 'I' });
    game.start();
    expect(starts[0].mode).to.equal('puzzle');
  });

  it('goes, with what was picked, when the attribute does', async () => {
    const game = await mount('menu');
    await pick(game, 'Level', '5');
    game.menu = false;
    await settle();
    expect([game.level, findAll(game, 'select').length]).to.eql([1, 0]);
  });
});
