// The NES draws 60.0988 frames a second. Whole numbers keep the sums exact.
const FRAMES = 600_988;
const MILLISECONDS = 10_000_000;

export const FRAME_TIME = MILLISECONDS / FRAMES;

/** The game time at which a frame runs. The first is frame 1. */
export function timeOfFrame(frame: number): number {
  return Math.ceil((frame * MILLISECONDS) / FRAMES);
}
