// The headless engine beside the first release and react-tetris's reducer. Build first: npm run build && node test/bench/engine.mjs
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createGame } from 'tetris-game-element/engine';
import { build } from 'vite';
import { BASELINE, buildBaseline } from './baseline.mjs';
import { medianTimes } from './cpu-time.mjs';
import { installPeer } from './peer/install.mjs';

const OUR_PIECES = 100_000;
const PEER_PIECES = 10_000;
const CLEAR_PAUSE = 280;
const ROUNDS = 9;

/** Its modules import each other without extensions, which only a bundler can follow. */
async function loadPeerReducer() {
  const lib = { entry: `${installPeer()}/node_modules/react-tetris/lib/models/Game.js`, formats: ['es'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'warn', build: { lib, write: false } });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

/** From four columns left to four columns right, in a scattered order that both games get. */
const shiftsFor = (piece) => ((piece * 4) % 9) - 4;

function placePiece(game, piece) {
  const shifts = shiftsFor(piece);
  game.tap('rotate-cw');
  for (let step = 0; step < Math.abs(shifts); step++) game.tap(shifts < 0 ? 'left' : 'right');
  game.tap('hard-drop');
}

/** It takes no snapshot, and learns from the game's events when to wait for a clear and when to begin again. */
function playWithEvents(create) {
  let game, isOver, isClearing;
  const begin = (seed) => {
    game = create({ seed });
    isOver = isClearing = false;
    game.on('game-over', () => (isOver = true));
    game.on('line-clear', () => (isClearing = true));
  };
  begin(0);
  for (let piece = 0; piece < OUR_PIECES; piece++) {
    placePiece(game, piece);
    if (isOver) begin(piece);
    else if (isClearing) game.advance(CLEAR_PAUSE);
    isClearing = false;
  }
}

/** The same games with no listener, and a snapshot after each piece. */
function playWithSnapshots(create) {
  let game = create({ seed: 0 });
  for (let piece = 0; piece < OUR_PIECES; piece++) {
    placePiece(game, piece);
    const { status, piece: next } = game.snapshot();
    if (status === 'over') game = create({ seed: piece });
    else if (!next) game.advance(CLEAR_PAUSE);
  }
}

function playPeer({ init, update }) {
  let game = init();
  for (let piece = 0; piece < PEER_PIECES; piece++) {
    const shifts = shiftsFor(piece);
    game = update(game, 'FLIP_CLOCKWISE');
    for (let step = 0; step < Math.abs(shifts); step++) game = update(game, shifts < 0 ? 'MOVE_LEFT' : 'MOVE_RIGHT');
    game = update(game, 'HARD_DROP');
    if (game.state === 'LOST') game = init();
  }
}

/** Zen never ends, and keeps the most history. One game's pieces are too quick to time, so many games are timed. */
function lateCostRatio() {
  const playOn = (games, pieces) => {
    for (const game of games) {
      for (let piece = 0; piece < pieces; piece++) {
        placePiece(game, piece);
        game.advance(500);
      }
    }
    return games;
  };
  const newGames = () => Array.from({ length: 100 }, (_, seed) => createGame({ mode: 'zen', seed }));
  const late = playOn(newGames(), 10_000);
  const early = Array.from({ length: ROUNDS + 1 }, () => playOn(newGames(), 50));
  const [earlyTime, lateTime] = medianTimes([() => playOn(early.pop(), 100), () => playOn(late, 100)], ROUNDS);
  return lateTime / earlyTime;
}

export async function benchEngine() {
  const reducer = await loadPeerReducer();
  const baseline = await import(pathToFileURL(`${await buildBaseline()}/dist/lib/engine.js`));
  const speedRow = (figure, play) => {
    const jobs = [() => play(createGame), () => play(baseline.createGame), () => playPeer(reducer)];
    const pieces = [OUR_PIECES, OUR_PIECES, PEER_PIECES];
    const [ours, first, peer] = medianTimes(jobs, ROUNDS).map((time, job) => Math.round((1000 * pieces[job]) / time));
    const describe = (speed) => `${speed} (${(speed / peer).toFixed(1)} times the peer's ${peer})`;
    return { figure, value: describe(ours), target: `${BASELINE}'s ${describe(first)}`, isMet: ours >= first };
  };
  const speedRows = [
    speedRow('Pieces a second, with no snapshot', playWithEvents),
    speedRow('Pieces a second, with a snapshot after each', playWithSnapshots),
  ];
  const lateCost = lateCostRatio();
  return [
    ...speedRows,
    {
      figure: 'Cost of piece 10,000 against piece 100',
      value: `${lateCost.toFixed(2)} times`,
      target: 'at most 1.5 times',
      isMet: lateCost <= 1.5,
    },
  ];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.table(await benchEngine());
