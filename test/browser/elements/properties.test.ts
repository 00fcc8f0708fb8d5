import { expect, fixtureSync } from '@open-wc/testing';
import { catchWarnings, choicesOf, legendOf, mount, mountPlaying, place, play, type } from '../../support/elements.js';
import { leftOf } from '../../support/headless.mjs';

describe('handling, keys and messages', () => {
  it('are merged over their defaults', () => {
    const game = place('', { handling: { das: 80 }, keys: { left: ['KeyJ'] }, messages: { start: 'Go' } });
    expect(game.handling).to.eql({ das: 80, arr: 45, dcd: 0, softDrop: 20 });
    expect(game.keys).to.deep.include({ left: ['KeyJ'], right: ['ArrowRight'] });
    expect(game.messages).to.include({ start: 'Go', score: 'Score' });
  });

  it('read back as frozen copies', () => {
    const given = { handling: { das: 80 }, keys: { left: ['KeyJ'] }, messages: { start: 'Go' } };
    const game = place('', given);
    given.handling.das = 1;
    given.keys.left.push('KeyK');
    given.messages.start = 'Changed';
    expect([game.handling.das, game.keys.left, game.messages.start]).to.eql([80, ['KeyJ'], 'Go']);
    for (const value of [game.handling, game.keys, game.keys.left, game.messages]) expect(value).to.be.frozen;
  });

  for (const [name, value, culprit] of [
    ['handling', { das: -1 }, 'das'],
    ['handling', 'fast', 'fast'],
    ['keys', { jump: ['KeyJ'] }, 'jump'],
    ['keys', { left: 'KeyJ' }, 'left'],
    ['messages', { start: 5 }, 'start'],
    ['messages', { begin: 'Go' }, 'begin'],
  ]) {
    it(`give one warning and the default for ${name} = ${JSON.stringify(value)}`, async () => {
      const warnings = catchWarnings();
      const game = await mount('', { [name]: value });
      expect(game[name]).to.eql(place()[name]);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(name).and.include(culprit);
    });
  }

  it('handling shapes the game', () => {
    const game = place('queue="T"', { handling: { das: 50, arr: 0 } });
    game.start();
    play(game, '+left 49');
    expect(leftOf(game)).to.equal(2);
    play(game, '1');
    expect(leftOf(game)).to.equal(0);
  });

  it('keys replace those of their command, and take a key from its old job', async () => {
    const game = await mountPlaying('queue="T"', { keys: { left: ['KeyX'] } });
    await type('ArrowLeft', 'x');
    expect([leftOf(game), game.snapshot().piece.rotation]).to.eql([2, 0]);
  });

  it('keys can be read, changed in part and written back', async () => {
    const game = place('queue="T" rules="guideline"');
    game.keys = { ...game.keys, hold: ['KeyA'] };
    game.focus();
    game.start();
    await type('a');
    expect(game.snapshot().hold).to.equal('T');
    expect(legendOf(game)).to.include({ Hold: 'A' }).and.not.have.property('Half turn');
  });

  it('messages are only ever shown as text', async () => {
    const game = await mount('', { messages: { start: '<b>Go</b>' } });
    expect(choicesOf(game)).to.eql(['<b>Go</b>']);
  });
});

describe('the other properties', () => {
  it('score, lines, level and status cannot be written', () => {
    const game = place();
    for (const name of ['score', 'lines', 'level', 'status', 'loaded']) {
      expect(Reflect.set(game, name, 9), name).to.be.false;
    }
  });

  it('a bad clock gives a warning, and the game still plays', async () => {
    const warnings = catchWarnings();
    const game = await mount('', { clock: { now: 1, schedule: 2 } });
    game.start();
    expect(game.status).to.equal('playing');
    expect(warnings.join()).to.include('clock');
  });

  it('apply when they were set before the element was upgraded', () => {
    const game = document.implementation.createHTMLDocument().createElement('tetris-game');
    Object.assign(game, { startLevel: 9, handling: { das: 10 } });
    fixtureSync('<div></div>').append(game);
    expect([game.level, game.handling.arr]).to.eql([9, 45]);
    game.startLevel = 2;
    expect(game.level).to.equal(2);
  });
});
