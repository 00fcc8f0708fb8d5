import type { GameChangeDetail } from './session/events.js';
import type { Session } from './session/session.js';
import type { Notifier } from './notifier.js';

/** Fires `game-change` after any change that leaves one of its values different, whatever the cause. */
export function announceChanges(session: Session, notifier: Notifier): void {
  let told: string | undefined;

  // The level, the hold and the next pieces change only when the piece in play does.
  const select = (): unknown[] => {
    const { scorer, falling } = session.game.state;
    return [scorer.score, scorer.lines, falling];
  };

  notifier.onPlay(select, () => {
    const { score, lines, level, hold, next } = session.game.snapshot();
    const detail: GameChangeDetail = { status: session.status, score, lines, level, hold, next };
    const text = JSON.stringify(detail);
    if (told !== undefined && text !== told) session.events.push('game-change', detail);
    told = text;
  });
}
