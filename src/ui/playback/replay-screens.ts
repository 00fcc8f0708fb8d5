import { endFigures, endTitle } from '../../i18n/phrases.js';
import type { Store } from '../../store/store.js';
import { startButton, type Screen } from '../screens/screens.js';

/** It is a card, so that the last position stays in view. */
function replayResultScreen({ texts, session: { game } }: Store): Screen {
  const { endReason } = game.state;
  const title = endReason ? endTitle(texts, game) : texts.get('replay');
  return { kind: 'card', title, isWin: endReason === 'goal', figures: endFigures(texts, game) };
}

export function replayScreenOf(store: Store): Screen | null {
  const { texts, session } = store;
  if (session.phase === 'replay-over') return replayResultScreen(store);
  if (session.phase !== 'replay-ready') return null;
  return { kind: 'card', title: texts.get('replay'), main: startButton(store, 'watch') };
}
