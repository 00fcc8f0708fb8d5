import { AnalysedGame } from '../../ai/analysis/analyse-replay.js';
import { readInputs } from '../../core/formats/input-log.js';
import type { SeededReplay } from '../../core/game/restore.js';

/** How many milliseconds it works before the page gets a turn. */
const SLICE = 5;
/** The most game time that one step plays. Pieces can fall for hours between two inputs. */
const STRIDE = 5000;

function* playInSteps({ inputs, time }: SeededReplay, game: AnalysedGame): Generator<void> {
  function* advanceTo(moment: number): Generator<void> {
    do yield game.advance(Math.min(moment - game.state.time, STRIDE));
    while (game.state.time < moment && !game.state.endReason);
  }
  for (const input of readInputs(inputs)) {
    yield* advanceTo(input.time);
    game.apply(input);
  }
  yield* advanceTo(time);
}

/** Analyses a sound replay a little at a time, so that the page stays responsive however long the game was. */
export class SlicedAnalysis {
  /** It holds what has been found so far. */
  readonly game: AnalysedGame;
  isDone = false;

  readonly #steps: Generator<void>;

  constructor(replay: SeededReplay) {
    this.game = new AnalysedGame(replay.options, replay.ruleSet);
    this.#steps = playInSteps(replay, this.game);
  }

  /** Works until it is done, or until `afterSlice` gives false. It can be run again, also by two callers at once. */
  async run(afterSlice: () => boolean): Promise<void> {
    for (;;) {
      const end = performance.now() + SLICE;
      do this.isDone = !!this.#steps.next().done;
      while (!this.isDone && performance.now() < end);
      if (!afterSlice() || this.isDone) return;
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
}
