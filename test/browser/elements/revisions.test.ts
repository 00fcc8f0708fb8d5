import { expect } from '@open-wc/testing';
import { createGame, restoreGame, verifyReplay } from 'tetris-game-element/engine';
import { RULE_SETS } from '../../../src/core/rules/rule-sets.js';
import { standard } from '../../../src/core/rules/standard.js';
import { mount, play as playElement, replace } from '../../support/elements.js';
import { play } from '../../support/headless.mjs';

const FIRST = { ...standard, points: () => 7 };
const SECOND = { ...FIRST, previews: 1, points: () => 9 };
const OPTIONS = { rules: 'trial', mode: 'zen', seed: 'test', board: 'XXX....XXX', queue: 'I' };

const release = (revisions) => replace(RULE_SETS, 'trial', { value: revisions, enumerable: true });
const record = () => play(createGame(OPTIONS), '100 hard 500').getReplay();

describe('a rule set that gets a second revision', () => {
  let old;

  beforeEach(() => {
    release({ 1: FIRST });
    old = record();
    release({ 1: FIRST, 2: SECOND });
  });

  it('plays new games by the second, and verifies each replay by its own', () => {
    const scores = [old, record()].map((replay) => verifyReplay(replay, OPTIONS).snapshot.score);
    expect(scores).to.eql([7, 9]);
  });

  it('keeps an old game on the first, through undo and another save', () => {
    const game = restoreGame(old);
    game.undo();
    play(game, 'hard');
    expect(verifyReplay(game.getReplay()).snapshot.score).to.equal(7);
  });

  it('shows an old replay by the first, also after seeking back', async () => {
    const game = await mount(`replay="${old}"`);
    game.seek(500);
    game.seek(0);
    game.resume();
    playElement(game, '600');
    expect(game).to.include({ status: 'over', score: 7 });
  });

  it('is refused by a release that has only the first', () => {
    const later = record();
    release({ 1: FIRST });
    expect(verifyReplay(later).error).to.match(/revision 2 of the trial rules.*later release/);
  });

  it('leaves the replays of a rule set that spreads it readable', () => {
    const bomb = createGame({ rules: 'bomb', seed: 'test' }).getReplay();
    replace(RULE_SETS, 'standard', { value: { 1: standard, 2: SECOND }, enumerable: true });
    expect(createGame({ rules: 'bomb', seed: 'test' }).getReplay()).to.equal(bomb);
    expect(verifyReplay(bomb).ok).to.be.true;
  });
});
