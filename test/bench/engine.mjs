// The headless engine beside react-tetris's reducer. Build first: npm run build && node test/bench/engine.mjs
import { fileURLToPath } from 'node:url';
import { createGame } from 'tetris-game-element/engine';
import { build } from 'vite';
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

function playOurs() {
  let game = createGame({ seed: 0 });
  for (let piece = 0; piece < OUR_PIECES; piece++) {
    placePiece(game, piece);
    const { status, piece: next } = game.snapshot();
    if (status === 'over') game = createGame({ seed: piece });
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
  const [ourTime, peerTime] = medianTimes([playOurs, () => playPeer(reducer)], ROUNDS);
  const ours = Math.round((1000 * OUR_PIECES) / ourTime);
  const peer = Math.round((1000 * PEER_PIECES) / peerTime);
  const lateCost = lateCostRatio();
  return [
    {
      figure: 'Pieces a second in the headless engine',
      value: `${ours} against ${peer}: ${(ours / peer).toFixed(1)} times`,
      target: "12 times the peer's reducer",
      isMet: ours >= 12 * peer,
    },
    {
      figure: 'Cost of piece 10,000 against piece 100',
      value: `${lateCost.toFixed(2)} times`,
      target: 'at most 1.5 times',
      isMet: lateCost <= 1.5,
    },
  ];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.table(await benchEngine());
