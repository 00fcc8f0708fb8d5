import { describe, it } from 'node:test';
import { expect } from 'chai';
import { cellsOf, play, start } from '../../support/headless.mjs';

const STATES = '0R2L';
const TURNS = ['', 'cw', 'half', 'ccw'];

/** The offsets tried after 0,0: for J, L, S, T and Z, then for I. */
const KICKS = {
  '0R': ['-1,0 -1,1 0,-2 -1,-2', '-2,0 1,0 -2,-1 1,2'],
  R0: ['1,0 1,-1 0,2 1,2', '2,0 -1,0 2,1 -1,-2'],
  R2: ['1,0 1,-1 0,2 1,2', '-1,0 2,0 -1,2 2,-1'],
  '2R': ['-1,0 -1,1 0,-2 -1,-2', '1,0 -2,0 1,-2 -2,1'],
  '2L': ['1,0 1,1 0,-2 1,-2', '2,0 -1,0 2,1 -1,-2'],
  L2: ['-1,0 -1,-1 0,2 -1,2', '-2,0 1,0 -2,-1 1,2'],
  L0: ['-1,0 -1,-1 0,2 -1,2', '1,0 -2,0 1,-2 -2,1'],
  '0L': ['1,0 1,1 0,-2 1,-2', '-1,0 2,0 -1,2 2,-1'],
  '02': ['0,1 1,1 -1,1 1,0 -1,0', '0,1'],
  20: ['0,-1 -1,-1 1,-1 -1,0 1,0', '0,-1'],
  RL: ['1,0 1,2 1,1 0,2 0,1', '1,0'],
  LR: ['-1,0 -1,2 -1,1 0,2 0,1', '-1,0'],
};

const moveBy = (cells, [dx, dy]) => cells.map(([x, y]) => [x + dx, y + dy]);
const has = (cells, [x, y]) => cells.some((cell) => cell[0] === x && cell[1] === y);

function boardWith(blocks) {
  const cell = (x, y) => (has(blocks, [x, y]) ? 'X' : '.');
  return Array.from({ length: 20 }, (_, row) => Array.from({ length: 10 }, (_, x) => cell(x, 19 - row)).join(''));
}

/** Straight down, and then detours to either side that come back at the goal's row or just above it. */
const WAYS_DOWN = [
  'soft*10',
  ...[10, 9, 8].flatMap((rows) =>
    [1, 2, 3, 4].flatMap((columns) => [
      `left*${columns} soft*${rows} right*${columns} soft*${10 - rows}`,
      `right*${columns} soft*${rows} left*${columns} soft*${10 - rows}`,
    ]),
  ),
];

/** A piece at the top of the well in state `from`. It is off centre, which leaves an I room for a detour. */
function atTop(type, from, blocks = []) {
  return play(start({ rules: 'guideline', queue: type, board: boardWith(blocks) }), `${TURNS[from]} left`);
}

/** Every choice of one cell from each of the lists. */
function* choices([first, ...rest]) {
  if (!first) return yield [];
  for (const cell of first) for (const others of choices(rest)) yield [cell, ...others];
}

/** Turns the piece with every test before `kick` blocked. Gives where it ended and where it should, or `null`. */
function tryKick(type, from, turn, offsets, kick) {
  const before = cellsOf(play(atTop(type, from), 'soft*10'));
  const inPlace = cellsOf(play(atTop(type, from), `soft*10 ${TURNS[turn]}`));
  const expected = kick < offsets.length ? moveBy(inPlace, offsets[kick]) : before;
  const isSpare = (cell) => !has(before, cell) && !has(expected, cell);
  for (const blocks of choices(offsets.slice(0, kick).map((offset) => moveBy(inPlace, offset).filter(isSpare)))) {
    for (const way of WAYS_DOWN) {
      const game = play(atTop(type, from, blocks), way);
      if (String(cellsOf(game)) === String(before)) return { expected, actual: cellsOf(play(game, TURNS[turn])) };
    }
  }
  return null;
}

describe('kicks', () => {
  for (const [states, [common, own]] of Object.entries(KICKS)) {
    const [from, to] = [...states].map((state) => STATES.indexOf(state));
    const turn = (to - from + 4) % 4;

    for (const [types, table] of [
      ['JLSTZ', common],
      ['I', own],
    ]) {
      const offsets = `0,0 ${table}`.split(' ').map((offset) => offset.split(',').map(Number));

      // The last case blocks every test. No way down leads to a place that tight for these half turns.
      const alwaysTurns = turn === 2 && (types === 'I' || from % 2 === 1);
      const lastCase = offsets.length - (alwaysTurns ? 1 : 0);

      it(`of ${types} from ${states[0]} to ${states[1]} are tried in order, and no others`, () => {
        for (let kick = 1; kick <= lastCase; kick++) {
          // A shape cannot reach every test, since the room for one may be room for an earlier one.
          const results = [...types].map((type) => tryKick(type, from, turn, offsets, kick)).filter(Boolean);
          expect(results, `pieces that reach test ${kick}`).not.to.be.empty;
          for (const { actual, expected } of results) expect(actual, `test ${kick}`).to.eql(expected);
        }
      });
    }
  }
});

describe('turns in the open', () => {
  const picture = (type, script) => cellsOf(play(start({ queue: type }), `soft*10 ${script}`)).join(' ');

  it('take T clockwise about its middle cell', () => {
    expect(['cw', 'cw*2', 'ccw'].map((script) => picture('T', script))).to.eql([
      '4,7 4,8 4,9 5,8',
      '3,8 4,7 4,8 5,8',
      '3,8 4,7 4,8 4,9',
    ]);
  });

  it('take I about the middle of its box', () => {
    expect(['cw', 'cw*2', 'ccw'].map((script) => picture('I', script))).to.eql([
      '5,7 5,8 5,9 5,10',
      '3,8 4,8 5,8 6,8',
      '4,7 4,8 4,9 4,10',
    ]);
  });

  it('do not move O', () => {
    for (const script of ['cw', 'cw*2', 'ccw']) expect(picture('O', script)).to.equal(picture('O', ''));
  });
});
