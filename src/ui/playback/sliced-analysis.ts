import { AnalysedGame } from '../../ai/analysis/analyse-replay.js';
import { runInSlices, type Work } from '../../ai/slices.js';
import { loadGame, type SeededReplay } from '../../core/game/restore.js';

/** Analyses a replay a little at a time, so that the page stays responsive however long the game was. */
export class SlicedAnalysis {
  /** It holds what has been found so far. */
  readonly game: AnalysedGame;
  isDone = false;

  readonly #work: Work<void>;

  constructor(replay: SeededReplay) {
    this.game = new AnalysedGame(replay.options, replay.ruleSet);
    this.#work = this.#analyse(replay);
  }

  /** Works until it is done, or until `afterSlice` returns false. It can be run again, also by two callers at once. */
  run(afterSlice: () => boolean): Promise<void> {
    return runInSlices(this.#work, { afterSlice });
  }

  *#analyse(replay: SeededReplay): Work<void> {
    yield* loadGame(replay, this.game);
    this.isDone = true;
  }
}
