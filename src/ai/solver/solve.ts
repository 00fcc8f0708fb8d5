import { cellsOf } from '../../core/engine/movement.js';
import type { Cell } from '../../core/engine/piece.js';
import { blame, fields, isRecord, numberFrom, refuse } from '../../core/formats/values.js';
import { createGame } from '../../core/game/create.js';
import { requireRecorded } from '../../core/game/require-recorded.js';
import type { GameOptions } from '../../core/game/options.js';
import type { RecordedGame } from '../../core/game/recorded-game.js';
import { placementOf } from '../../core/position/flood.js';
import { placementsByStage, type PiecePlacement } from '../../core/position/placements.js';
import { runInSlices, type Work } from '../slices.js';
import { GoalPlan } from './goal-plan.js';
import { playPlacement, searchGame } from './game-search.js';
import { StackSearch } from './stack-search.js';
import type { Child, Node } from './tree.js';

/** In milliseconds. */
const DEFAULT_TIME_LIMIT = 5000;

export type Solution = { status: 'solved'; moves: PiecePlacement[] } | { status: 'impossible' } | { status: 'unknown' };

export interface SolveLimits {
  /** In milliseconds. */
  timeLimit?: number;
  /** Aborting it has the same effect as running out of time. */
  signal?: AbortSignal;
}

function findMove(game: RecordedGame, { swaps, piece, spot }: Child): PiecePlacement | undefined {
  const cells = cellsOf(placementOf(piece, spot));
  const isWanted = ([x, y]: Cell): boolean => cells.some((cell) => cell[0] === x && cell[1] === y);
  for (const placements of placementsByStage(game.state, swaps)) {
    const move = placements.find((found) => (!spot.isFullSpin || found.spin === 'full') && found.cells.every(isWanted));
    if (move) return move;
  }
}

/**
 * Plays the moves that lead to `last` in the real game. That finds the taps for each, and proves that they reach the
 * goal.
 */
function* playOut(game: RecordedGame, last: Child): Work<PiecePlacement[] | null> {
  const steps: Child[] = [];
  for (let node: Node = last; node.parent; node = node.parent) steps.unshift(node as Child);
  const moves: PiecePlacement[] = [];
  for (const step of steps) {
    yield;
    const move = findMove(game, step);
    if (!move) break;
    moves.push(move);
    playPlacement(game, move);
  }
  return game.state.endReason === 'goal' ? moves : null;
}

/**
 * Looks for a solution, and changes `game` as it does. No button may be held, and no rows may be clearing. With `isDirect`,
 * a shape is built only with the fewest cleared rows, and `impossible` then rules out only those solutions.
 */
export function* search(game: RecordedGame, isDirect: boolean = false): Work<Solution> {
  const { state, options } = game;
  if (!state.falling) return state.endReason === 'goal' ? { status: 'solved', moves: [] } : { status: 'impossible' };
  const goal = options.goal!;
  // Only the shortest way to each place is tried, and a longer one can earn more points for dropping.
  const hasDropPoints = goal.includes('score') && state.rules.dropPoints.soft > 0;
  if (!state.garbage.incoming && !/[BR]/.test(`${options.queue}${options.hold}`)) {
    const plan = new GoalPlan(state, goal, isDirect);
    const last = yield* new StackSearch(plan).find(plan.tree.root, 0);
    const moves = last && (yield* playOut(hasDropPoints ? game.clone() : game, last));
    if (moves) return { status: 'solved', moves };
    // Those searches have no clock, so their way may be too slow for a time limit.
    if (!hasDropPoints) return { status: last ? 'unknown' : 'impossible' };
  }
  const moves = yield* searchGame(game);
  return moves ? { status: 'solved', moves } : { status: hasDropPoints ? 'unknown' : 'impossible' };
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
  return (await runInSlices(search(copy), { timeLimit, signal })) ?? { status: 'unknown' };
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
