import { range } from '../../core/engine/range.js';
import { countQueues, queueAt } from '../../core/formats/queue-pattern.js';
import type { GameOptions } from '../../core/game/options.js';
import { runInSlices, within, type Work } from '../slices.js';
import { readLimits, search, type SolveLimits } from '../solver/solve.js';
import { readDrill, refuseQueue, type Drill } from './drill.js';

const MAX_QUEUES = 50_000;
/** In milliseconds, for all of the queues together. */
const DEFAULT_TIME_LIMIT = 30_000;
/** How many of the solver's yields a queue gets in the first round. */
const FIRST_WORK = 200;

/** Numbers of queues. Together they are all that the pattern allows. */
export interface SolveRate {
  solved: number;
  impossible: number;
  unknown: number;
}

/** Hard queues wait for a later round with more work, so that one of them cannot use up the time of all the others. */
function* countInto(rate: SolveRate, { pattern, gameWith }: Drill): Work<void> {
  for (let open = range(rate.unknown), work = FIRST_WORK; open.length; work *= 16) {
    const hard: number[] = [];
    for (const index of open) {
      yield;
      const solution = yield* within(search(gameWith(queueAt(pattern, index))), work);
      if (!solution) hard.push(index);
      rate.unknown--;
      rate[solution?.status ?? 'unknown']++;
    }
    open = hard;
  }
}

/** Counts the queues of a puzzle's pattern that can be solved. Those that the time did not settle are `unknown`. */
export async function solveRate(options: GameOptions, limits: SolveLimits = {}): Promise<SolveRate> {
  const drill = readDrill(options);
  const { timeLimit = DEFAULT_TIME_LIMIT, signal } = readLimits(limits);
  const rate = { solved: 0, impossible: 0, unknown: countQueues(drill.pattern) };
  if (rate.unknown > MAX_QUEUES) {
    refuseQueue(options.queue, `it allows more than the limit of ${MAX_QUEUES.toLocaleString('en')} queues`);
  }
  await runInSlices(countInto(rate, drill), { timeLimit, signal });
  return rate;
}
