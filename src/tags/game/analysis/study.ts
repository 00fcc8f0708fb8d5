// What the analysis screen shows, as data.
import { LINES_PER_SPLIT, type ReplayAnalysis } from '../../../ai/analysis/analyse-replay.js';
import { readText } from '../../../core/formats/values.js';
import { readReplay } from '../../../core/game/restore.js';
import { replaySlot } from '../../../store/storage/archive.js';
import { loadHistory } from '../../../store/storage/history.js';
import { resultOf, type Result } from '../../../store/storage/results.js';
import type { Store } from '../../../store/store.js';
import { reviewOf } from '../../../ui/playback/fault-review.js';
import { SlicedAnalysis } from '../../../ui/playback/sliced-analysis.js';

/** The chart has at most this many rows. A longer game has several splits in each. */
const MAX_STRETCHES = 10;

export interface Run extends ReplayAnalysis {
  /** In milliseconds. */
  readonly time: number;
}

export interface Study {
  readonly run: Run;
  /** The best of the player's other games, if its replay is at hand. */
  readonly rival: Run | null;
  readonly rivalName: 'best' | 'previousBest';
  readonly history: readonly Result[];
  /** The entry of `history` that is this game. */
  readonly own: Result | undefined;
}

/** A row of the chart: a range of lines, and the milliseconds that they took in each game. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly time: number;
  readonly rivalTime: number | null;
}

/** The checksum finds a damaged text. Playing ten long games to be surer would block the page. */
function readIntact(value: unknown): string {
  readReplay(value);
  return readText(value);
}

export function historyOf({ autosave, bests, session }: Store): Result[] {
  const records = autosave?.recordsOfPlay;
  if (!records) return [];
  return loadHistory(records, session.own.rankingName!, session.game.mode, bests.best).map((result) => ({
    ...result,
    replay: records.read(replaySlot(result), readIntact),
  }));
}

/**
 * Works in slices, and returns `null` if `signal` aborts meanwhile. A replay is not compared with the player's own
 * games.
 */
export async function studyOf(store: Store, signal: AbortSignal): Promise<Study | null> {
  const { game, playback } = store.session;
  const { best, isNewBest } = store.bests;
  const history = playback ? [] : historyOf(store);
  const result = resultOf(game);
  const own = history.filter((other) => result && other.time === result.time && other.score === result.score).at(-1);
  const isAtTop = own ? own === history[0] : isNewBest;
  const rivalText = !playback && (isAtTop ? history[1] : (history[0] ?? best))?.replay;
  const runOf = async (work: SlicedAnalysis): Promise<Run> => {
    await work.run(() => !signal.aborted);
    return { ...work.game.analysis, time: work.game.state.time };
  };
  const run = await runOf(reviewOf(store) ?? new SlicedAnalysis(readReplay(game.getReplay())));
  // A stored replay has not been played since it was read. If it turns out bad, the game is shown without a rival.
  const rival = rivalText ? await runOf(new SlicedAnalysis(readReplay(rivalText))).catch(() => null) : null;
  return signal.aborted ? null : { run, rival, rivalName: isAtTop ? 'previousBest' : 'best', history, own };
}

export function stretchesOf({ run, rival }: Study): Stretch[] {
  const count = run.splits.length;
  const step = Math.ceil(count / MAX_STRETCHES);
  const stretches: Stretch[] = [];
  for (let first = 0; first < count; first += step) {
    const last = Math.min(first + step, count) - 1;
    const timeIn = ({ splits }: Run): number => splits[last] - (splits[first - 1] ?? 0);
    stretches.push({
      from: first * LINES_PER_SPLIT + 1,
      to: (last + 1) * LINES_PER_SPLIT,
      time: timeIn(run),
      rivalTime: rival && last < rival.splits.length ? timeIn(rival) : null,
    });
  }
  return stretches;
}
