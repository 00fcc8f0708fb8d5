import { seededRandom } from '../../core/engine/random.js';
import { countQueues, drawQueue } from '../../core/formats/queue-pattern.js';
import { describeFault, refuse } from '../../core/formats/values.js';
import type { GameOptions } from '../../core/game/options.js';
import { runInSlices, type Search } from '../solver/search.js';
import { search } from '../solver/solve.js';
import { readDrill, type Drill } from './drill.js';

// Work is counted in the solver's pauses and never in time, so that a seed deals the same queue on every machine.
const TOTAL_WORK = 60_000;
/** What the first queue may take. Each one that is given up leaves the next a quarter more. */
const FIRST_WORK = 400;
/** What it costs to set a queue up. */
const SETUP_WORK = 2;

/** Gives a queue that can be solved, or else why there is none. */
function* findQueue({ pattern, seed, gameWith }: Drill): Search<{ queue: string } | { reason: string }> {
  const random = seededRandom(seed);
  const count = countQueues(pattern);
  const impossible = new Set<string>();
  const tried = new Set<string>();
  let allowed = FIRST_WORK;
  for (let work = 0; work < TOTAL_WORK && impossible.size < count;) {
    yield;
    const queue = drawQueue(pattern, random);
    if (impossible.has(queue)) continue;
    tried.add(queue);
    const steps = search(gameWith(queue));
    const end = Math.min(work + allowed, TOTAL_WORK);
    let step = steps.next();
    for (work += SETUP_WORK; !step.done && work < end; work++) {
      yield;
      step = steps.next();
    }
    if (!step.done) allowed += allowed >> 2;
    else if (step.value.status === 'solved') return { queue };
    else if (step.value.status === 'impossible') impossible.add(queue);
  }
  if (impossible.size === count) return { reason: 'no queue that it allows can reach the goal' };
  return { reason: `the solver found no way to the goal with any of the ${tried.size} queues that it tried` };
}

/**
 * Gives the options with a queue that can be solved, drawn from their pattern by their seed. It works in slices, and
 * rejects with the cause if it finds none. It also rejects once `signal` aborts.
 */
export async function dealPuzzle<Options extends GameOptions>(
  options: Options,
  { signal }: { signal?: AbortSignal } = {},
): Promise<Options & { queue: string }> {
  const drill = readDrill(options);
  const found = await runInSlices(findQueue(drill), Infinity, signal);
  if (!found) throw signal!.reason;
  if ('reason' in found) refuse(describeFault({ name: 'queue', value: options.queue, ...found }));
  // The seed shapes an odd piece, so the queue is only known to work with this one.
  const hasOddPiece = /R/i.test(found.queue + options.hold);
  return { ...options, ...found, ...(hasOddPiece && { seed: drill.seed }) };
}
