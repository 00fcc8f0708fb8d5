import type { GameChangeDetail } from '../session/session-events.js';
import type { GameStore } from './game-store.js';

/** Fires `game-change` after any change that leaves one of its values different, whatever the cause. */
export function announceChanges(store: GameStore): void {
  const { session } = store;
  let told: string | undefined;

  // The rest change only along with the piece in play.
  const select = (): unknown[] => {
    const { scorer, falling } = session.game.state;
    return [scorer.score, scorer.lines, falling];
  };

  store.onPlay(select, () => {
    const { score, lines, level, hold, next } = session.game.snapshot();
    const detail: GameChangeDetail = { status: session.status, score, lines, level, hold, next };
    const text = JSON.stringify(detail);
    if (told !== undefined && text !== told) session.events.push('game-change', detail);
    told = text;
  });
}
