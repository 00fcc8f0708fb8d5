import { createGame } from 'tetris-game-element/engine';

export const RULES = ['standard', 'guideline', 'bomb', 'stages', 'plain'];
export const MODES = ['marathon', 'sprint', 'ultra', 'zen', 'puzzle', 'dig'];
export const EVENTS = ['piece-lock', 'line-clear', 'level-up', 'game-over'];

/** A game with a fixed seed. `board` may be a list of rows. */
export function start(options = {}) {
  const board = Array.isArray(options.board) ? options.board.join('/') : options.board;
  return createGame({ seed: 'test', ...options, board });
}

export const times = (count, value) => Array.from({ length: count }, () => value);

const SHORT_NAMES = {
  cw: 'rotate-cw',
  ccw: 'rotate-ccw',
  half: 'rotate-180',
  soft: 'soft-drop',
  sonic: 'sonic-drop',
  hard: 'hard-drop',
};

/** Plays a script such as `cw left*3 +soft 250 -soft hard`: taps, repeats, a press, a wait in ms and a release. */
export function play(game, script) {
  for (const word of script.split(/\s+/).filter(Boolean)) {
    const [, sign, name, count = 1] = /^([+-]?)([^*]+)(?:\*(\d+))?$/.exec(word);
    const gesture = { '+': 'press', '-': 'release', '': 'tap' }[sign];
    for (let done = 0; done < count; done++) {
      if (/^\d/.test(name)) game.advance(Number(name));
      else game[gesture](SHORT_NAMES[name] ?? name);
    }
  }
  return game;
}

/** Gives a list that grows by `{ name, ...detail }` at each of the events. */
export function listen(game, ...names) {
  const events = [];
  for (const name of names.length ? names : EVENTS) game.on(name, (detail) => events.push({ name, ...detail }));
  return events;
}

/** Plays a script, and gives the details of the events called `name` that it caused. */
export function eventsOf(game, name, script) {
  const details = [];
  const stopListening = game.on(name, (detail) => details.push(detail));
  play(game, script);
  stopListening();
  return details;
}

export const sorted = (cells) => [...cells].sort(([ax, ay], [bx, by]) => ax - bx || ay - by);
export const cellsOf = (game) => sorted(game.snapshot().piece.cells);
export const leftOf = (game) => cellsOf(game)[0][0];
export const bottomOf = (game) => Math.min(...cellsOf(game).map(([, y]) => y));

/** Lets time pass until `read(game)` changes, and gives how long that took. `Infinity` if it outlasts `limit`. */
export function timeUntil(game, read, limit = 5000) {
  const before = read(game);
  for (let elapsed = 1; elapsed <= limit; elapsed++) {
    game.advance(1);
    if (read(game) !== before) return elapsed;
  }
  return Infinity;
}

export const timeToFall = (game) => timeUntil(game, bottomOf);
export const timeToShift = (game) => timeUntil(game, leftOf);
export const timeToLock = (game) => timeUntil(game, () => game.snapshot().pieces);
export const timeToSpawn = (game) => timeUntil(game, () => game.snapshot().piece === null);

/** Lets the piece lock where it would fall, under any rule set and mode, and waits for the next. */
function dropAndWait(game) {
  const { pieces } = game.snapshot();
  const isWaiting = ({ status, piece, pieces: now }) => status === 'playing' && (!piece || now === pieces);
  play(game, 'sonic hard');
  while (isWaiting(game.snapshot())) game.advance(20);
  return game;
}

/** The first `count` piece types of a game, as text. Zen never ends, so it can deal any number. */
export function deal(options, count) {
  const game = start({ mode: 'zen', ...options });
  const locks = listen(game, 'piece-lock');
  while (locks.length < count) play(game, 'hard 2000');
  return locks.map(({ type }) => type).join('');
}

/** Rows with a gap in the first column, which `I_INTO_WELL` fills. The cell on top keeps the clear from being perfect. */
export const well = (rows) => ['.........X', ...times(rows, '.XXXXXXXXX')];
/** The soft drops bring the piece into view first, which some rule sets require. */
export const I_INTO_WELL = 'soft*3 cw left*5 sonic hard';
/** Five O pieces side by side, which clear two rows of an empty well. */
export const twoRowsOfOs = (game) => {
  for (const shifts of ['left*4', 'left*2', '', 'right*2', 'right*4']) dropAndWait(play(game, `soft*2 ${shifts}`));
  return game;
};
