// Runs long work a few milliseconds at a time, so that a page stays responsive.

/** Work that yields often. Whoever runs it may take a break at any yield. */
export type Work<Result> = Generator<unknown, Result, void>;

/** Milliseconds of work before the page gets a turn. One more step and a garbage collection must still fit in the frame. */
const SLICE = 6;

interface SliceOptions {
  /** In milliseconds. */
  timeLimit?: number;
  signal?: AbortSignal;
  /** Called at the end of each slice, also the last. Returning `false` stops the work. */
  afterSlice?(): boolean;
}

/** The first slice runs at once. The result is `undefined` if the work was stopped before it finished. */
export async function runInSlices<Result>(
  work: Work<Result>,
  { timeLimit = Infinity, signal, afterSlice }: SliceOptions,
): Promise<Result | undefined> {
  const deadline = performance.now() + timeLimit;
  for (let sliceEnd = performance.now() + SLICE; ;) {
    const { done, value } = work.next();
    const now = performance.now();
    const isLast = done || now >= deadline || signal?.aborted;
    if (!isLast && now < sliceEnd) continue;
    if (afterSlice?.() === false || isLast) return done ? value : undefined;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = performance.now() + SLICE;
  }
}

/**
 * Gives up, with `undefined`, after so many `steps` of the work. Unlike a time limit, that is the same on every
 * machine.
 */
export function* within<Result>(work: Work<Result>, steps: number): Work<Result | undefined> {
  for (let left = steps; left > 0; left--) {
    const { done, value } = work.next();
    if (done) return value;
    yield;
  }
}
