import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { createGame, findPlacements } from 'tetris-game-element/engine';
import { calls, check, optionsFor, ownersOptionsFor, run } from '../../support/headless-arbitraries.mjs';
import { listen, play, RULES, sorted, start } from '../../support/headless.mjs';

const nameOf = ({ type, cells, spin }) => `${type} ${sorted(cells).join(' ')} ${spin}`;

function locksOf(game, actions) {
  const copy = game.clone();
  const locks = listen(copy, 'piece-lock');
  for (const action of actions) copy.tap(action);
  return locks.map(nameOf);
}

/** Tries every button from every state of the real game, and shares no search with the product. */
function everyLock(game) {
  const locks = new Set();
  const seen = new Set();
  const states = [game];
  for (const state of states) {
    const [lock] = locksOf(state, ['hard-drop']);
    const key = JSON.stringify([state.snapshot().piece, lock]);
    if (seen.has(key)) continue;
    seen.add(key);
    locks.add(lock);
    for (const word of ['left', 'right', 'soft', 'sonic', 'cw', 'ccw', 'half']) states.push(play(state.clone(), word));
  }
  return [...locks];
}

describe('findPlacements', () => {
  it('finds the 34 places of a T and, through hold, the 9 of an O', () => {
    const types = findPlacements(start({ queue: 'TO' })).map(
      ({ type, actions }) => type + (actions[0] === 'hold' ? 'h' : ''),
    );
    expect(types).to.eql([...Array(34).fill('T'), ...Array(9).fill('Oh')]);
  });

  it('finds a tuck part of the way down, which an instant soft drop cannot make', () => {
    const reaches = (softDrop) =>
      findPlacements(
        start({
          mode: 'zen',
          rules: 'plain',
          queue: 'O',
          handling: { softDrop },
          board: ['XXXXXXXX..', 'XXXXXX....', 'XXXXXX....', 'XXXXXXXX..'],
        }),
      ).some((placement) => nameOf(placement) === 'O 6,1 6,2 7,1 7,2 none');
    expect([reaches(20), reaches(Infinity)]).to.eql([true, false]);
  });

  it('finds none while rows clear or after the end, and names a bad game', () => {
    const game = play(start({ board: 'XXX....XXX', queue: 'I' }), 'hard');
    expect(findPlacements(game)).to.eql([]);
    game.stop();
    expect(findPlacements(game)).to.eql([]);
    expect(() => findPlacements({})).to.throw('Bad game');
  });

  for (const rules of RULES) {
    it(`gives taps that make each placement, in any game under ${rules}`, () => {
      const options = fc.oneof(
        optionsFor(rules, 'marathon'),
        ownersOptionsFor(rules, 'marathon'),
        optionsFor(rules, 'zen'),
      );
      check(20, options, calls(), fc.nat(40), (given, script, length) => {
        const game = play(run(createGame(given), script.slice(0, length)), '-left -right -soft');
        // A hard drop is off for a moment after a piece has locked by itself.
        if (locksOf(game, ['soft-drop', 'hard-drop']).length === 0 && rules !== 'plain') play(game, '100');
        for (const placement of findPlacements(game)) {
          expect(locksOf(game, placement.actions), String(placement.actions)).to.eql([nameOf(placement)]);
        }
      });
    });

    it(`finds just what the buttons can reach under ${rules}`, () => {
      const row = fc
        .array(fc.constantFrom('.', '.', 'X'), { minLength: 5, maxLength: 5 })
        .map((cells) => `${cells.join('')}.`);
      const board = fc.array(row, { minLength: 3, maxLength: 5 });
      check(10, board, fc.constantFrom(...'TTISL'), fc.constantFrom(20, Infinity), (rows, queue, softDrop) => {
        const game = start({ rules, goal: 'lines:9', columns: 6, rows: 8, board: rows, queue, handling: { softDrop } });
        expect(findPlacements(game).map(nameOf)).to.have.members(everyLock(game));
      });
    });
  }
});

describe('clone', () => {
  it('plays on as the original would, apart from it and without its listeners', () => {
    check(30, optionsFor('guideline', 'zen'), calls({ undo: true }), (given, script) => {
      const game = run(createGame(given), script.slice(0, 20));
      const [before, events] = [game.getReplay(), listen(game)];
      const copy = run(game.clone(), script.slice(20));
      expect([game.getReplay(), events]).to.eql([before, []]);
      expect(copy.getReplay()).to.equal(run(game, script.slice(20)).getReplay());
    });
  });
});
