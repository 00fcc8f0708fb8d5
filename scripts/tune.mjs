// Tunes the attacking bot by self-play, and prints weights for src/ai/bot/attack/weights.ts: npm run tune -- [rounds] [seed]
// Each round nudges every weight up or down at random, plays that against the opposite nudge, and moves towards the better.
import { createHash } from 'node:crypto';
import { FIERCE, playMatch } from '../test/support/self-play.mjs';

const [rounds = 1000, seed = 'tune'] = process.argv.slice(2);
if (!(Number.isInteger(+rounds) && rounds > 0))
  throw new Error(`Bad rounds "${rounds}": expected a whole number above 0.`);

/** A small search plays many more games in the time. Both sides place two pieces a second. */
const PLAYER = { depth: 4, width: 4, error: 0, pieceMs: 500, tapMs: 0 };
const MATCH_TIME = 40_000;
/** As shares of a weight, so that none changes its sign. */
const NUDGE = 0.3;
const STEP_PER_ROW = 0.0007;
/** In rows of attack. */
const WIN = 15;
const REPORT_EVERY = 50;

const names = Object.keys(FIERCE);
const scaled = (weights, signs, share) =>
  Object.fromEntries(names.map((name, index) => [name, weights[name] * Math.exp(signs[index] * share)]));

/** By how many rows the first weights do better in a match. */
function margin(matchSeed, pair) {
  const players = pair.map((weights) => ({ ...PLAYER, weights }));
  const { winner, attacks } = playMatch(matchSeed, players, MATCH_TIME);
  return attacks[0] - attacks[1] + (winner === null ? 0 : winner === 0 ? WIN : -WIN);
}

let weights = FIERCE;
for (let round = 1; round <= rounds; round++) {
  const matchSeed = `${seed}-${round}`;
  const signs = [...createHash('sha512').update(matchSeed).digest()].map((byte) => (byte & 1 ? 1 : -1));
  const lead = margin(matchSeed, [scaled(weights, signs, NUDGE), scaled(weights, signs, -NUDGE)]);
  weights = scaled(weights, signs, STEP_PER_ROW * lead);
  if (round % REPORT_EVERY === 0 || round === +rounds) {
    console.log(
      round,
      JSON.stringify(weights, (_, value) => (typeof value === 'number' ? Math.round(value) : value)),
    );
  }
}
