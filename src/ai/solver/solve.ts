import type { Cell } from '../../core/engine/piece.js';
import { seededRandom } from '../../core/engine/random.js';
import { blame, fields, numberFrom, refuse } from '../../core/formats/values.js';
import { createGame, requireRecorded } from '../../core/game/create.js';
import type { GameOptions } from '../../core/game/options.js';
import type { RecordedGame } from '../../core/game/recorded-game.js';
import { placementsByStage, type PiecePlacement } from '../../core/position/placements.js';
import { searchPositionOf } from '../../core/position/search-position.js';
import { playPlacement, searchGame } from './game-search.js';
import type { Search, Solution } from './search.js';
import { StackSearch, type Step } from './stack-search.js';

/** In milliseconds. */
const DEFAULT_TIME_LIMIT = 5000;
/** How long it works before it lets the page have a turn. That leaves half of a frame. */
const SLICE = 8;

export interface SolveLimits {
  /** In milliseconds. */
  timeLimit?: number;
}

function findMove(game: RecordedGame, { swaps, cells, spins }: Step): PiecePlacement | undefined {
  const isWanted = ([x, y]: Cell): boolean => cells.some((cell) => cell[0] === x && cell[1] === y);
  for (const placements of placementsByStage(game.state, swaps)) {
    const move = placements.find((found) => (!spins || found.spin === 'full') && found.cells.every(isWanted));
    if (move) return move;
  }
}

/** Plays the steps in the real game, which finds the taps for each and proves the whole. */
function* toSolution(game: RecordedGame, steps: Step[]): Search<Solution> {
  const moves: PiecePlacement[] = [];
  for (const step of steps) {
    const move = findMove(game, step);
    if (!move) break;
    moves.push(move);
    playPlacement(game, move);
    yield;
  }
  // The quick search has no clock, so its way may be too slow for a time limit.
  return game.state.endReason === 'goal' ? { status: 'solved', moves } : { status: 'unknown' };
}

function* search(game: RecordedGame): Search<Solution> {
  const { state, options } = game;
  if (!state.falling) return state.endReason === 'goal' ? { status: 'solved', moves: [] } : { status: 'impossible' };
  const goal = options.goal!;
  const isScored = goal.startsWith('score');
  const hasGarbage = goal.startsWith('garbage') || state.garbage.incoming > 0;
  if (isScored || hasGarbage || /[BR]/.test(`${options.queue ?? ''}${options.hold ?? ''}`)) {
    const moves = yield* searchGame(game);
    if (moves) return { status: 'solved', moves };
    // Only the shortest way to each place was tried, and a longer one can earn more points for dropping.
    return { status: isScored && state.rules.dropPoints.soft > 0 ? 'unknown' : 'impossible' };
  }
  // Only an odd piece would draw on it.
  const random = seededRandom('');
  const upcoming = state.dealer.rest.map((type) => state.rules.makePiece(type, random));
  const steps = yield* new StackSearch(searchPositionOf(state), upcoming).find(goal, state.scorer.lines);
  return steps ? yield* toSolution(game, steps) : { status: 'impossible' };
}

/** Solves a puzzle from where `game` stands now, and leaves `game` as it is. It gives up when `signal` aborts. */
export async function solveGame(
  game: RecordedGame,
  timeLimit: number = DEFAULT_TIME_LIMIT,
  signal?: AbortSignal,
): Promise<Solution> {
  const deadline = performance.now() + timeLimit;
  const copy = game.clone();
  copy.releaseAll();
  copy.finishClearing();
  const steps = search(copy);
  let pauseAt = performance.now() + SLICE;
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    const now = performance.now();
    if (now >= deadline || signal?.aborted) return { status: 'unknown' };
    if (now < pauseAt) continue;
    await new Promise((resolve) => setTimeout(resolve));
    pauseAt = performance.now() + SLICE;
  }
}

/**
 * Finds a way to a puzzle's goal, or proves that there is none, or runs out of time. It works in slices, so a page stays
 * responsive. Options that are bad, or are not a puzzle's, reject with an error that names the cause.
 */
export async function solve(options: GameOptions, limits: SolveLimits = {}): Promise<Solution> {
  const game = requireRecorded(createGame(options));
  if (!game.mode.authored) refuse('Bad options: only a puzzle can be solved, which has a goal and no other mode.');
  const { timeLimit } = blame('limits', () => fields<Required<SolveLimits>>({ timeLimit: numberFrom(0) })(limits));
  return solveGame(game, timeLimit);
}
