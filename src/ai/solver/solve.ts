import type { Cell } from '../../core/engine/piece.js';
import { seededRandom } from '../../core/engine/random.js';
import { blame, fields, isRecord, numberFrom, refuse } from '../../core/formats/values.js';
import { createGame, requireRecorded } from '../../core/game/create.js';
import type { GameOptions } from '../../core/game/options.js';
import type { RecordedGame } from '../../core/game/recorded-game.js';
import { placementsByStage, type PiecePlacement } from '../../core/position/placements.js';
import { searchPositionOf } from '../../core/position/search-position.js';
import { playPlacement, searchGame } from './game-search.js';
import { runInSlices, type Search, type Solution } from './search.js';
import { StackSearch, type Step } from './stack-search.js';

/** In milliseconds. */
const DEFAULT_TIME_LIMIT = 5000;

export interface SolveLimits {
  /** In milliseconds. */
  timeLimit?: number;
  /** Aborting it has the same effect as running out of time. */
  signal?: AbortSignal;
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

/** It plays on in `game`, which must have no button held and no rows clearing. */
export function* search(game: RecordedGame): Search<Solution> {
  const { state, options } = game;
  if (!state.falling) return state.endReason === 'goal' ? { status: 'solved', moves: [] } : { status: 'impossible' };
  const goal = options.goal!;
  const isScored = goal.includes('score');
  const hasGarbage = goal.startsWith('garbage') || state.garbage.incoming > 0;
  if (goal.includes(' ') || isScored || hasGarbage || /[BR]/.test(`${options.queue ?? ''}${options.hold ?? ''}`)) {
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
  const copy = game.clone();
  copy.releaseAll();
  copy.finishClearing();
  return (await runInSlices(search(copy), timeLimit, signal)) ?? { status: 'unknown' };
}

/** Options that are bad, or are not a puzzle's, throw an error that names the cause. */
export function createPuzzle(options: GameOptions): RecordedGame {
  const game = requireRecorded(createGame(options));
  if (!game.mode.authored) refuse('Bad options: only a puzzle can be solved, which has a goal and no other mode.');
  return game;
}

export function readLimits(limits: unknown): SolveLimits {
  const signal = (value: unknown): AbortSignal =>
    isRecord(value) && 'aborted' in value ? (value as unknown as AbortSignal) : refuse('expected an AbortSignal');
  return blame('limits', () => fields<Required<SolveLimits>>({ timeLimit: numberFrom(0), signal })(limits));
}

/**
 * Finds a way to a puzzle's goal, or proves that there is none, or runs out of time. It works in slices, so a page stays
 * responsive. Options that are bad, or are not a puzzle's, reject with an error that names the cause.
 */
export async function solve(options: GameOptions, limits: SolveLimits = {}): Promise<Solution> {
  const game = createPuzzle(options);
  const { timeLimit, signal } = readLimits(limits);
  return solveGame(game, timeLimit, signal);
}
