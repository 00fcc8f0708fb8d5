import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { createGame, restoreGame } from 'tetris-game-element/engine';
import { calls, check, optionsFor, ownersOptionsFor, run } from '../../support/headless-arbitraries.mjs';
import { listen, MODES, RULES, times } from '../../support/headless.mjs';

const RUNS = 30;
const countCells = (rows) => rows.join('').replaceAll('.', '').length;
const isFilled = (board, x, y) => (board[board.length - 1 - y]?.[x] ?? '.') !== '.';

/** All that can be seen of a game as it plays `script`, as text, which is much quicker to compare. */
function story(game, script) {
  const events = listen(game);
  return JSON.stringify([run(game, script).snapshot(), game.getReplay(), events]);
}

function inFrames(script, rate) {
  return script.flatMap(([method, ms]) =>
    method === 'advance' ? times((ms * rate) / 1000, [method, 1000 / rate]) : [[method, ms]],
  );
}

/** Keeps its own well from the events alone, as `[x, y]` pairs. */
function shadowWell(game) {
  const { board } = game.snapshot();
  const well = { cells: [] };
  for (let y = 0; y < board.length; y++) {
    for (let x = 0; x < board[0].length; x++) if (isFilled(board, x, y)) well.cells.push([x, y]);
  }
  game.on('piece-lock', ({ type, cells }) => type !== 'B' && well.cells.push(...cells));
  game.on('line-clear', ({ rows }) => {
    const kept = well.cells.filter(([, y]) => !rows.includes(y));
    well.cells = kept.map(([x, y]) => [x, y - rows.filter((row) => row < y).length]);
  });
  return well;
}

for (const rules of [...RULES, 'classic']) {
  for (const mode of MODES) {
    describe(`any ${mode} under the ${rules} rules`, () => {
      const options = fc.oneof(optionsFor(rules, mode), ownersOptionsFor(rules, mode));

      it('is the same in long slices, at 30 and at 240 frames a second', () => {
        check(RUNS, options, calls(), (given, script) => {
          const whole = story(createGame(given), script);
          for (const rate of [30, 240]) expect(story(createGame(given), inFrames(script, rate))).to.equal(whole);
        });
      });

      // Garbage rises with no event, so the well cannot be followed from events in a dig.
      if (mode !== 'dig')
        it('conserves its cells, which never overlap', () => {
          check(RUNS, options, calls(), (given, script) => {
            const game = createGame(given);
            const well = shadowWell(game);
            return script.every((call) => {
              const { board, piece, status } = run(game, [call]).snapshot();
              const isClearing = !piece && status === 'playing';
              if (isClearing) return true;
              if (mode === 'zen' && !board.length) well.cells = [];
              const isFree = ([x, y]) => x >= 0 && x < (given.columns ?? 10) && y >= 0 && !isFilled(board, x, y);
              const isKept = countCells(board) === well.cells.length && !well.cells.some(isFree);
              // A classic piece enters even where it overlaps.
              return isKept && (!piece || rules === 'classic' || piece.cells.every(isFree));
            });
          });
        });

      it('plays the same however many previews it shows', () => {
        check(RUNS, options, calls(), fc.nat(5), (given, script, previews) => {
          const [few, all] = [previews, 6].map((count) => run(createGame({ ...given, previews: count }), script));
          expect(few.snapshot()).to.eql({ ...all.snapshot(), next: all.snapshot().next.slice(0, previews) });
        });
      });

      it('plays on in a clone as it does itself, and apart from it', () => {
        check(RUNS, options, calls({ undo: true }), fc.nat(30), (given, script, moment) => {
          const game = run(createGame(given), script.slice(0, moment));
          game.addGarbage(3);
          const [clone, restored] = [game.clone(), restoreGame(game.getReplay())];
          const stories = [clone, game, restored].map((each) => story(each, script.slice(moment)));
          expect(new Set(stories).size).to.equal(1);
        });
      });

      it('plays on from its replay as if it had never stopped', () => {
        check(RUNS, options, calls({ undo: true }), fc.nat(30), (given, script, moment) => {
          const game = run(createGame(given), script.slice(0, moment));
          const restored = restoreGame(game.getReplay());
          const rest = script.slice(moment);
          expect(story(restored, rest)).to.equal(story(game, rest));
          expect(restoreGame(game.getReplay()).snapshot()).to.eql(game.snapshot());
        });
      });
    });
  }
}
