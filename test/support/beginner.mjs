// A scripted beginner, against whom the bot's lowest levels are measured. Change the levels to meet a target, never this.
import { findPlacements, playMatch, seededRandom } from './self-play.mjs';

const COLUMNS = 10;
/** In milliseconds. */
const PIECE_TIME = 3000;
const QUICK_WIN = 240_000;
/** A round that lasts longer is won by nobody. */
const ROUND_TIME = 1_200_000;

/** What one of each costs: a row of a column's height, a hole, a row between neighbours, and a cleared row. */
export const TIDY = { height: 0.51, hole: 0.36, step: 0.18, clear: -0.76, error: 0 };
/** Other beginners, who show whether the levels suit only that one. `error` is how far a placement may be misjudged. */
export const FLAT = { height: 0.5, hole: 3, step: 0.6, clear: -1, error: 0 };
export const SLOPPY = { ...TIDY, error: 0.7 };

function costOf(board, cells, style) {
  const rows = board.map((row) => [...row].map((cell) => cell !== '.')).reverse();
  for (const [x, y] of cells) (rows[y] ??= Array(COLUMNS).fill(false))[x] = true;
  const kept = rows.filter((row) => row.includes(false));
  const heights = Array.from({ length: COLUMNS }, (_, x) => kept.findLastIndex((row) => row[x]) + 1);
  const height = heights.reduce((sum, each) => sum + each);
  const holes = height - kept.flat().filter(Boolean).length;
  const steps = heights.slice(1).reduce((sum, each, x) => sum + Math.abs(each - heights[x]), 0);
  return style.height * height + style.hole * holes + style.step * steps + style.clear * (rows.length - kept.length);
}

/** Drops a piece every three seconds, takes any clear, and uses no hold, preview, slide or spin. */
function beginner(style) {
  return function* (game) {
    const random = seededRandom(`beginner ${game.options.seed}`);
    for (;;) {
      yield PIECE_TIME;
      const { board } = game.snapshot();
      const drops = findPlacements(game).filter(({ actions }) => !/hold|soft|sonic/.test(actions.join()));
      const costs = drops.map(({ cells }) => costOf(board, cells, style) + (style.error * random(1000)) / 1000);
      for (const action of drops[costs.indexOf(Math.min(...costs))]?.actions ?? []) game.tap(action);
    }
  };
}

/** Plays a round for each seed. Gives the beginner's `wins`, and the `quickWins` within four minutes. */
export function playBeginner(style, level, seeds) {
  const rounds = seeds.map((seed) => playMatch(seed, [beginner(style), level], ROUND_TIME));
  const times = rounds.filter(({ winner }) => winner === 0).map(({ time }) => time);
  return {
    wins: times.length,
    quickWins: times.filter((time) => time <= QUICK_WIN).length,
  };
}
