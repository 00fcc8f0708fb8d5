// Plays the inputs of a replay again. The work is a generator, so that a page can spread it over several tasks.
import { readInputs, type Input } from '../formats/input-log.js';
import type { Replay } from '../formats/replay-text.js';
import { blame, refuse } from '../formats/values.js';

/** The most game time that one step plays, in milliseconds. Pieces can fall for hours between two inputs. */
const LONGEST_STEP = 5000;

/** A game, or a round of a match. */
interface Replayable {
  readonly time: number;
  readonly hasEnded: boolean;
  advance(ms: number): void;
  apply(input: Input): void;
}

/** Yields each input once its time has come, just before it is applied. During a long wait it also yields `undefined`. */
export type ReplaySteps = Generator<Input | undefined, void, void>;

/** Throws if the inputs do not lead to the replay's last moment. `noun` names the target in those errors. */
export function* playInputs({ inputs, time }: Replay, target: Replayable, noun: string): ReplaySteps {
  /** Returns whether the target has reached `moment`, or has ended on the way. */
  const stepTowards = (moment: number): boolean => {
    target.advance(Math.min(moment - target.time, LONGEST_STEP));
    return target.time === moment || target.hasEnded;
  };
  for (const input of readInputs(inputs)) {
    if (input.time > time) refuse('it has inputs after its last moment');
    while (!stepTowards(input.time)) yield;
    if (target.hasEnded) refuse(`it has inputs after the ${noun} ended`);
    yield input;
    target.apply(input);
  }
  while (!stepTowards(time)) yield;
  if (target.time !== time) refuse(`it goes on after the ${noun} ended`);
}

/** Runs all of the steps at once. An error begins with "Bad replay". */
export function playToEnd(steps: ReplaySteps): void {
  blame('replay', () => {
    while (!steps.next().done);
  });
}
