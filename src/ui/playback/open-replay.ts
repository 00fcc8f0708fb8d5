// Opening a replay plays all of it once, to check it and to prepare for seeking. For a long game that takes many slices.
import { runInSlices, type Work } from '../../ai/slices.js';
import { messageOf } from '../../core/formats/values.js';
import { changeTest } from '../../store/changes.js';
import { preparePlayback, type Opening } from '../../store/session/playback.js';
import type { Store } from '../../store/store.js';

/** A replay of up to about this many inputs opens at once on any machine, so it shows no loading screen. */
const STEPS_AT_ONCE = 1000;

/** For each store, stops the opening of the last `replay` that its page set. */
const pageJobs = new WeakMap<Store, AbortController>();

/** If the result is not ready on return, `onReady` is called later. Aborting `signal` prevents that. */
function open({ kind }: Store, text: string, signal: AbortSignal, onReady: () => void): Opening {
  const opening: Opening = {};
  function* prepare(): Work<void> {
    try {
      opening.playback = yield* preparePlayback(text, kind.readReplay);
    } catch (error) {
      opening.error = messageOf(error);
    }
  }
  const work = prepare();
  for (let step = 0; step < STEPS_AT_ONCE; step++) if (work.next().done) return opening;
  void runInSlices(work, { signal }).then(() => signal.aborted || onReady());
  return opening;
}

/** Opens the page's `replay`. The status is `loading` until the result has a playback or an error. */
export function openReplay(store: Store, text: string): Opening {
  const job = new AbortController();
  pageJobs.get(store)?.abort();
  pageJobs.set(store, job);
  return open(store, text, job.signal, () => store.onFeatureChange());
}

/** Shows the replay that "Watch replay" or the history asks for, unless the player has moved on by the time it is open. */
export function reviewWhenAsked(store: Store, signal: AbortSignal): void {
  const { session, dialogs } = store;
  const hasNewRequest = changeTest(() => [dialogs.open, dialogs.replay]);
  let job: AbortController | undefined;
  signal.addEventListener('abort', () => job?.abort());
  store.onScene(() => {
    if (!hasNewRequest()) return;
    job?.abort();
    if (dialogs.open !== 'review') return;
    job = new AbortController();
    const show = (): void => {
      if (opening.playback) session.review(opening.playback);
      if (!opening.error) return;
      dialogs.show(null);
      dialogs.showNotice(opening.error);
    };
    const opening = open(store, dialogs.replay ?? session.own.save(), job.signal, show);
    show();
  }, signal);
}
