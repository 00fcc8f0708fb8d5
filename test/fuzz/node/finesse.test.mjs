import { describe, it } from 'node:test';
import { expect } from 'chai';
import { analyseReplay } from 'tetris-game-element/engine';
import { cellsOf, play, sorted, start, listen } from '../../support/headless.mjs';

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
