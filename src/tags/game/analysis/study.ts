// What the analysis screen shows, as data.
import { analyseReplay, LINES_PER_SPLIT, type ReplayAnalysis } from '../../../ai/analysis/analyse-replay.js';
import { readText } from '../../../core/formats/values.js';
import { restoreRecordedGame } from '../../../core/game/restore.js';
import { replaySlot } from '../../../store/storage/archive.js';
import { loadHistory } from '../../../store/storage/history.js';
import { resultOf, type Result } from '../../../store/storage/results.js';
import type { Store } from '../../../store/store.js';

/** A longer game has several splits in each stretch. */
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

/** Some lines, and the milliseconds that they took in each game. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly time: number;
  readonly rivalTime: number | null;
}

function readPlayable(value: unknown): string {
  restoreRecordedGame(value);
  return readText(value);
}

export function historyOf({ autosave, bests, session }: Store): Result[] {
  const records = autosave?.recordsOfPlay;
  if (!records) return [];
  return loadHistory(records, session.own.rankingName!, session.game.mode, bests.best).map((result) => ({
    ...result,
    replay: records.read(replaySlot(result), readPlayable),
  }));
}

export function studyOf(store: Store): Study {
  const { game } = store.session;
  const { best, isNewBest } = store.bests;
  const history = historyOf(store);
  const result = resultOf(game);
  const own = history.filter((other) => result && other.time === result.time && other.score === result.score).at(-1);
  const isAtTop = own ? own === history[0] : isNewBest;
  const rival = isAtTop ? history[1] : (history[0] ?? best);
  return {
    run: { ...analyseReplay(game.getReplay()), time: game.state.time },
    rival: rival?.replay ? { ...analyseReplay(rival.replay), time: rival.time } : null,
    rivalName: isAtTop ? 'previousBest' : 'best',
    history,
    own,
  };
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
