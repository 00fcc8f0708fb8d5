// Seeking and undo, early and late in a long game. Both run in the element, which is where a page meets them.
import { createBot, createGame } from 'tetris-game-element/engine';
import { startSite } from '../support/pages.mjs';
import { median } from './cpu-time.mjs';

const LENGTHS = [500, 50_000];
const PIECE_TIME = 400;
const ROUNDS = 7;

function replaysOfZen() {
  const game = createGame({ rules: 'guideline', mode: 'zen', seed: 'long' });
  const bot = createBot(game);
  return LENGTHS.map((pieces) => {
    while (game.snapshot().pieces < pieces) {
      game.advance(PIECE_TIME);
      bot.playPiece();
    }
    return game.getReplay();
  });
}

/** Runs in the page. Gives the milliseconds for one seek and for one undo, each among the last 200 pieces. */
async function measure([replay, pieceTime]) {
  const STEPS = 200;
  const [watched, played] = [0, 1].map(() => document.createElement('tetris-game'));
  const timed = (step) => {
    const start = performance.now();
    for (let count = 0; count < STEPS; count++) step(count);
    return (performance.now() - start) / STEPS;
  };
  watched.replay = replay;
  await watched.loaded;
  played.restore(replay);
  const { time } = played.snapshot();
  return { seek: timed((count) => watched.seek(time - 1 - count * pieceTime)), undo: timed(() => played.undo()) };
}

export async function benchSeeking() {
  const replays = replaysOfZen();
  const site = await startSite();
  try {
    const page = await site.open('');
    const samples = replays.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [at, replay] of replays.entries())
        samples[at].push(await page.evaluate(measure, [replay, PIECE_TIME]));
    }
    return ['seek', 'undo'].map((name) => {
      const [early, late] = samples.map((rounds) => median(rounds.map((round) => round[name])));
      return {
        figure: `One ${name} at piece 50,000 against piece 500`,
        value: `${late.toFixed(3)} against ${early.toFixed(3)} ms: ${(late / early).toFixed(2)} times`,
        target: 'at most 2 times',
        isMet: late <= 2 * early,
      };
    });
  } finally {
    await site.close();
  }
}
