import { describe, it } from 'node:test';
import { expect } from 'chai';
import { analyseReplay } from 'tetris-game-element/engine';
import { cellsOf, play, sorted, start, listen, times } from '../../support/headless.mjs';

const faultsOf = (options, script) => analyseReplay(play(start(options), script).getReplay()).finesseFaults;
const TO_LEFT_WALL = '+left 1000 -left';
const TO_RIGHT_WALL = '+right 1000 -right';

/** Plays every script of presses in real games, shortest first. Gives, for each landing, the scripts that reach it. */
function scriptsByLanding(options, presses) {
  const landings = new Map();
  const explored = new Set();
  const scripts = [[]];
  for (const script of scripts) {
    const game = play(start(options), script.join(' '));
    const state = `${game.snapshot().piece.rotation} ${cellsOf(game)}`;
    if (!explored.has(state)) scripts.push(...presses.map((press) => [...script, press]));
    explored.add(state);
    const locks = listen(game, 'piece-lock');
    game.tap('hard-drop');
    const landing = String(sorted(locks[0].cells));
    landings.set(landing, [...(landings.get(landing) ?? []), script]);
  }
  return landings;
}

describe('finesse on an empty well', () => {
  const PRESSES = ['left', 'right', TO_LEFT_WALL, TO_RIGHT_WALL, 'cw', 'ccw'];
  const placesOf = (type, columns) =>
    ({ O: columns - 1, I: 2 * columns - 3, S: 2 * columns - 3, Z: 2 * columns - 3 })[type] ?? 4 * columns - 6;

  for (const [rules, columns, presses] of [
    ['standard', 10, PRESSES],
    ['guideline', 10, [...PRESSES, 'half']],
    ['standard', 5, PRESSES],
    ['standard', 15, PRESSES],
  ]) {
    for (const type of 'IOTSZJL') {
      it(`judges every column and turn of ${type}, under ${rules} with ${columns} columns`, () => {
        const options = { rules, columns, mode: 'zen', queue: type };
        const landings = scriptsByLanding(options, presses);
        expect(landings.size).to.equal(placesOf(type, columns));
        for (const scripts of landings.values()) {
          for (const script of scripts) {
            const expected = Number(script.length > scripts[0].length);
            expect(faultsOf(options, `${script.join(' ')} hard`), script.join(', ')).to.equal(expected);
          }
        }
      });
    }
  }
});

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
