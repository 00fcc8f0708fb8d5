import { readRound, restoreRound } from '../../../core/round/restore-round.js';
import type { Playback } from '../../../store/session/playback.js';
import { rememberLast } from '../../../store/changes.js';
import type { VersusStore } from './versus.js';
import { feature, FEATURES, type Feature } from '../../../ui/features.js';

/** Checks the whole replay, and gives a function that gives its playback from the start. Throws on bad text. */
function openRound(text: string, Player: typeof Playback): () => Playback {
  restoreRound(text);
  const playback = new Player(...readRound(text));
  return () => playback.rewind();
}

const load = (): Promise<{ Playback: typeof Playback }> => import('../../../ui/playback/tetris-playback.js');

/** As for a game, except that a replay is of a round. */
export const VERSUS_FEATURES: Readonly<Record<string, Feature>> = {
  ...FEATURES,
  replay: feature({
    ...FEATURES.replay,
    load,
    attach: (code, { store }) => store.setReaders({ replay: rememberLast((text) => openRound(text, code.Playback)) }),
  }),
  review: feature({
    ...FEATURES.review,
    load,
    attach(code, context) {
      const store = context.store as VersusStore;
      const { session, dialogs } = store;
      const replay = (): string => session.contest!.rounds[store.reviewedRound].getReplay();
      store.onScene(() => dialogs.open === 'review' && session.review(openRound(replay(), code.Playback)()));
    },
  }),
};
