/** Where a game gets its time from. */
export interface Clock {
  /** Time passes only when a test says so. The game then never pauses by itself. */
  readonly isManual?: boolean;
  /** In milliseconds, from any origin. */
  now(): number;
  /** Calls back once, after `ms`. Returns a function that cancels it. */
  schedule(callback: () => void, ms: number): () => void;
}

/** One frame at 60 Hz. A wait this short means "as soon as it can be shown". */
export const FRAME_MS = 16;

export const systemClock: Clock = {
  now: () => performance.now(),
  schedule(callback, ms) {
    if (ms <= FRAME_MS) {
      const frame = requestAnimationFrame(callback);
      return () => cancelAnimationFrame(frame);
    }
    const timer = setTimeout(callback, Math.ceil(ms));
    return () => clearTimeout(timer);
  },
};
