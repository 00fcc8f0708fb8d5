import { seededRandom } from '../../core/engine/random.js';
import { countQueues, drawQueue } from '../../core/formats/queue-pattern.js';
import type { GameOptions } from '../../core/game/options.js';
import { runInSlices, type Work } from '../slices.js';
import { search } from '../solver/solve.js';
import { readDrill, refuseQueue, type Drill } from './drill.js';

// Work is counted in the solver's yields and never in time, so that a seed deals the same queue on every machine.
const TOTAL_WORK = 20_000;
/** The work allowed for the first queue. Each time that a queue is given up, the next gets a quarter more. */
const FIRST_WORK = 100;

type Outcome = { queue: string } | { reason: string };

function* findQueue({ pattern, seed, gameWith }: Drill, isDirect: boolean): Work<Outcome> {
  const random = seededRandom(seed);
  const count = countQueues(pattern);
  const tried = new Set<string>();
  const settled = new Set<string>();
  let isProved = true;
  let allowed = FIRST_WORK;
  for (let work = 0; work < TOTAL_WORK && settled.size < count;) {
    yield;
    const queue = drawQueue(pattern, random);
    if (settled.has(queue)) continue;
    tried.add(queue);
    const steps = search(gameWith(queue), isDirect);
    const end = ++work + allowed;
    let step = steps.next();
    for (; !step.done && work < end; work++) {
      yield;
      step = steps.next();
    }
    if (!step.done) allowed += allowed >> 2;
    else if (step.value.status === 'solved') return { queue };
    else {
      settled.add(queue);
      isProved &&= step.value.status === 'impossible';
    }
  }
  if (isProved && settled.size === count) return { reason: 'no queue that it allows can reach the goal' };
  return { reason: `the solver found no way to the goal, and gave up after ${tried.size} of its queues` };
}

/**
 * A queue that can only build a shape by clearing more rows than it needs is a last resort, as it teaches something
 * else.
 */
function* deal(drill: Drill, hasShape: boolean): Work<Outcome> {
  const outcome = yield* findQueue(drill, hasShape);
  return hasShape && 'reason' in outcome ? yield* findQueue(drill, false) : outcome;
}

/**
 * Returns the options with a queue that can be solved, drawn from their pattern by their seed. It works in slices, and
 * rejects with the cause if it finds none. It also rejects once `signal` aborts.
 */
export async function dealPuzzle<Options extends GameOptions>(
  options: Options,
  { signal }: { signal?: AbortSignal } = {},
): Promise<Options & { queue: string }> {
  const drill = readDrill(options);
  const found = await runInSlices(deal(drill, /shape/i.test(options.goal!)), { signal });
  if (!found) throw signal!.reason;
  if ('reason' in found) refuseQueue(options.queue, found.reason);
  // The seed shapes an odd piece, so the queue is only known to work with this one.
  const hasOddPiece = /R/i.test(found.queue + options.hold);
  return { ...options, ...found, ...(hasOddPiece && { seed: drill.seed }) };
}
