import { describe, it } from 'node:test';
import { expect } from 'chai';
import { analyseReplay } from 'tetris-game-element/engine';
import { play, start, times } from '../../support/headless.mjs';

const faultsOf = (options, script) => analyseReplay(play(start(options), script).getReplay()).finesseFaults;
const TO_LEFT_WALL = '+left 1000 -left';

describe('finesse', () => {
  const zen = (queue, more) => ({ mode: 'zen', queue, ...more });

  it('counts a piece once, however many presses it wastes', () => {
    expect(faultsOf(zen('TTT'), 'left right left right hard hard cw*3 hard')).to.equal(2);
  });

  it('leaves out drops, and turns that the rules lack', () => {
    expect(faultsOf(zen('T'), 'half soft*3 left sonic hard')).to.equal(0);
  });

  it('forgets the presses of a piece that went into hold', () => {
    expect(faultsOf(zen('TO'), 'left*2 cw hold right hard')).to.equal(0);
    expect(faultsOf(zen('TO'), 'hold left right hard')).to.equal(1);
  });

  it('does not charge for a direction that is carried over, or charged for the next piece', () => {
    expect(faultsOf(zen('OO'), '+left 1000 hard 1000 -left right hard')).to.equal(0);
    expect(faultsOf(zen('OO'), `${TO_LEFT_WALL} +left hard`)).to.equal(0);
    expect(faultsOf(zen('OO'), `${TO_LEFT_WALL} left hard`)).to.equal(1);
  });

  it('does not charge for presses that cannot reach a piece', () => {
    expect(faultsOf(zen('IT', { board: 'XXX....XXX' }), 'hard left right 300 hard')).to.equal(0);
    const aboveWell = play(start({ rules: 'stages', queue: 'O' }), 'left right');
    while (aboveWell.snapshot().pieces === 0) aboveWell.advance(500);
    expect(analyseReplay(aboveWell.getReplay())).to.include({ keys: 2, finesseFaults: 0 });
  });

  it('allows a tuck what it needs, and no more', () => {
    const options = zen('O', { board: '....XX..../........../..........' });
    expect(faultsOf(options, 'left*2 sonic right*2 hard')).to.equal(0);
    expect(faultsOf(options, 'left*3 sonic right*3 hard')).to.equal(1);
  });

  it('allows a spin what it needs, and no more', () => {
    const options = zen('T', { board: 'XX......../X...XXXXXX/XX.XXXXXXX' });
    const spin = analyseReplay(play(start(options), 'cw left*2 sonic cw hard').getReplay());
    expect(spin).to.include({ tSpins: 1, finesseFaults: 0 });
    expect(faultsOf(options, 'cw left*3 right sonic cw hard')).to.equal(1);
  });

  it('asks for no short cut along the stack', () => {
    const tower = zen('O', { board: times(20, 'XX........') });
    expect(faultsOf(tower, 'left*2 hard')).to.equal(0);
  });

  it('asks for no route that fast gravity would spoil', () => {
    // Held to the wall, a piece that slides along the stack falls into the pit, and cannot come back.
    const board = times(3, '..XXXXXXX.');
    expect(faultsOf({ queue: 'O', board }, 'left*3 hard')).to.equal(1);
    expect(faultsOf({ queue: 'O', board, startLevel: 30, gravity: 20 }, '50 left*3 hard')).to.equal(0);
    expect(faultsOf({ queue: 'O', board, startLevel: 30, gravity: 20 }, '50 left right hard')).to.equal(1);
  });
});
