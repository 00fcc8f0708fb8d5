// How long replays are, and how fast they verify. Build first: npm run build && node test/bench/replays.mjs
import { fileURLToPath } from 'node:url';
import { createBot, createGame, verifyReplay } from 'tetris-game-element/engine';
import { HUNDRED_HOURS, writeReplay } from '../support/headless-replays.mjs';
import { cpuTime, medianTimes } from './cpu-time.mjs';

const HOUR = 3_600_000;
const RULES = ['standard', 'guideline', 'bomb', 'stages', 'plain'];
const PRESS_LEFT = [0, 9];
const PRESS_SOFT_DROP = [0, 11];

function verify(replay) {
  const result = verifyReplay(replay);
  if (!result.ok) throw new Error(result.error);
  return result;
}

/** A hundred O pieces side by side make 40 lines in 350 presses. Each is held and released, as fingers do. */
function sprintLength() {
  const game = createGame({ rules: 'guideline', mode: 'sprint', queue: 'O'.repeat(100) });
  for (let piece = 0; piece < 100; piece++) {
    const shifts = [-4, -2, 0, 2, 4][piece % 5];
    const turns = piece % 10 ? [] : ['rotate-cw'];
    for (const action of [...turns, ...Array(Math.abs(shifts)).fill(shifts < 0 ? 'left' : 'right'), 'hard-drop']) {
      game.advance(80);
      game.press(action);
      game.advance(60);
      game.release(action);
    }
  }
  if (verify(game.getReplay()).reason !== 'goal') throw new Error('The sprint was not finished.');
  return game.getReplay().length;
}

/** One marathon by the bot at two pieces a second, saved at each of `moments`. Most of it is at the top speed. */
function marathonReplays(moments) {
  const game = createGame({ seed: 'marathon' });
  const bot = createBot(game);
  return moments.map((moment) => {
    for (let now = game.snapshot(); now.time < moment; now = game.snapshot()) {
      if (now.status === 'over') throw new Error('The bot topped out.');
      game.advance(390);
      bot.playPiece();
    }
    return game.getReplay();
  });
}

/** The slowest of many short texts that claim 100 hours, with idle hands and with buttons held. */
function slowestClaim() {
  const handling = { das: 0, arr: 0, softDrop: 'Infinity' };
  const claims = RULES.flatMap((rules) =>
    ['marathon', 'sprint', 'ultra', 'zen'].flatMap((mode) =>
      [[], [PRESS_LEFT], [PRESS_SOFT_DROP], [PRESS_LEFT, PRESS_SOFT_DROP]].flatMap((inputs) =>
        Array.from({ length: 60 }, (_, index) => {
          const options = {
            rules,
            mode,
            seed: `${index}`,
            startLevel: 1 + (index % 30),
            ...(index < 30 && { handling }),
          };
          return writeReplay({ options, time: HUNDRED_HOURS }, inputs);
        }),
      ),
    ),
  );
  return Math.max(...claims.map((claim) => cpuTime(() => verifyReplay(claim))));
}

export async function benchReplays() {
  const length = sprintLength();
  const claim = slowestClaim();
  const jobs = marathonReplays([HOUR, 10 * HOUR]).map((replay) => () => verify(replay));
  const [hour, tenHours] = medianTimes(jobs, 7);
  return [
    {
      figure: 'Replay of a sprint of 100 pieces and 350 presses',
      value: `${length} characters`,
      target: 'under 2,500',
      isMet: length < 2500,
    },
    { figure: 'Verifying an hour of play', value: `${hour.toFixed(1)} ms`, target: 'under 200 ms', isMet: hour < 200 },
    {
      figure: 'Verifying ten hours against one',
      value: `${(tenHours / hour).toFixed(1)} times`,
      target: 'at most 12 times',
      isMet: tenHours <= 12 * hour,
    },
    {
      figure: 'Slowest short text that claims 100 hours',
      value: `${claim.toFixed(1)} ms`,
      target: 'under 3,000 ms',
      isMet: claim < 3000,
    },
  ];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.table(await benchReplays());
