import type { PiecePlacement } from '../../core/position/placements.js';

/** A search that pauses now and then, so that whoever runs it can look at the time. */
export type Search<Result> = Generator<void, Result, void>;

export type Solution = { status: 'solved'; moves: PiecePlacement[] } | { status: 'impossible' } | { status: 'unknown' };

/** Milliseconds of work before the page gets a turn. Its last step and a collection must still fit in the frame. */
const SLICE = 6;

/** Gives `undefined` if the time runs out or `signal` aborts first. */
export async function runInSlices<Result>(
  search: Search<Result>,
  timeLimit: number,
  signal?: AbortSignal,
): Promise<Result | undefined> {
  const deadline = performance.now() + timeLimit;
  let pauseAt = performance.now() + SLICE;
  for (let step = search.next(); ; step = search.next()) {
    if (step.done) return step.value;
    const now = performance.now();
    if (now >= deadline || signal?.aborted) return;
    if (now < pauseAt) continue;
    await new Promise((resolve) => setTimeout(resolve));
    pauseAt = performance.now() + SLICE;
  }
}

/** Gives `undefined` once `search` has paused `pauses` times. Unlike a time limit, that is the same on every machine. */
export function* within<Result>(search: Search<Result>, pauses: number): Search<Result | undefined> {
  for (let left = pauses; left > 0; left--) {
    const step = search.next();
    if (step.done) return step.value;
    yield;
  }
}
