import fc from 'fast-check';
import { times } from './headless.mjs';

const HELD = ['left', 'right', 'soft-drop'];
const ONE_SHOT = ['sonic-drop', 'hard-drop', 'hard-drop', 'rotate-cw', 'rotate-ccw', 'rotate-180', 'hold'];

/** Seeded, so that a failure shows on every run. */
export function check(numRuns, ...arbitrariesAndTest) {
  fc.assert(fc.property(...arbitrariesAndTest), { seed: 1984, numRuns });
}

/** The shaft is where pieces spawn, so that careless play still clears rows. */
const BOARDS = [null, times(12, 'XXX....XXX').join('/'), times(8, 'XXXX..XXXX').join('/')];

export function optionsFor(rules, mode) {
  const delay = fc.constantFrom(0, 1, 33, 170);
  const ofClassic = { startLevel: fc.nat(29), handling: fc.constant(null) };
  return fc.record({
    rules: fc.constant(rules),
    mode: fc.constant(mode),
    seed: fc.nat(),
    startLevel: fc.integer({ min: 1, max: 30 }),
    board: fc.constantFrom(...BOARDS),
    queue: fc.constantFrom('IOIOTLJSZIOIO', ...(rules === 'bomb' ? ['RBIORBRB'] : [])),
    goal: fc.constant(mode === 'puzzle' ? 'lines:5' : null),
    handling: fc.record({ das: delay, arr: delay, dcd: delay, softDrop: fc.constantFrom(1, 7.5, 20, Infinity) }),
    ...(rules === 'classic' && ofClassic),
  });
}

/** A site owner's game: any size, gravity, goal and time limit. */
export function ownersOptionsFor(rules, mode) {
  const own = fc.record({
    columns: fc.integer({ min: 4, max: 24 }),
    rows: fc.integer({ min: 8, max: 40 }),
    gravity: fc.constantFrom(0, 0.001, 0.3, 1, 7.5, 20),
    goal: fc.constantFrom('lines:2', 'score:150', 'perfect-clear', ...(mode === 'puzzle' ? [] : [null])),
    timeLimit: fc.constantFrom(null, 5, 7.5, '2m'),
    ...(rules === 'classic' && { columns: fc.constant(10), rows: fc.constant(20), gravity: fc.constant(1) }),
  });
  return fc.tuple(optionsFor(rules, mode), own).map(([usual, given]) => {
    const left = Math.floor((given.columns - 4) / 2);
    const row = `${'X'.repeat(left)}....`.padEnd(given.columns, 'X');
    return { ...usual, ...given, board: usual.board && times(4, row).join('/') };
  });
}

/** Lists of `[method, argument]`. Waits are tenths of a second, which hold whole frames at 30 and 240 a second. */
export function calls({ undo = false } = {}) {
  const call = fc.oneof(
    { weight: 5, arbitrary: fc.tuple(fc.constant('tap'), fc.constantFrom(...HELD, ...ONE_SHOT)) },
    { weight: 3, arbitrary: fc.tuple(fc.constantFrom('press', 'release'), fc.constantFrom(...HELD)) },
    { weight: 4, arbitrary: fc.tuple(fc.constant('advance'), fc.constantFrom(100, 200, 500, 1100)) },
    { weight: undo ? 1 : 0, arbitrary: fc.constantFrom(['undo'], ['advance', 0.25], ['advance', 1000 / 60]) },
  );
  return fc.array(call, { minLength: 30, maxLength: 90 });
}

export function run(game, script) {
  for (const [method, argument] of script) game[method](argument);
  return game;
}
