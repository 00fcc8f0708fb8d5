import { provide } from '../../../browser/loading/registry.js';
import type { PieceInPlay } from '../../../core/engine/falling-piece.js';
import type { Placement } from '../../../core/engine/movement.js';
import type { TimedGame } from '../../../core/engine/timed-game.js';
import { describePiece, describePieces, describeStack } from '../../../i18n/descriptions.js';
import { labelled } from '../../../i18n/phrases.js';
import type { Texts } from '../../../i18n/texts.js';
import { deferred } from '../../../store/changes.js';
import type { Store } from '../../../store/store.js';

function describeTurn(texts: Texts, state: TimedGame): string[] {
  const held = state.dealer.held ? [state.dealer.held] : [];
  return [
    labelled(texts, 'next', describePieces(texts, state.previews)),
    labelled(texts, 'hold', describePieces(texts, held)),
    describeStack(texts, state),
  ];
}

/** In a game that waits for the player, says where each move leaves the piece, and what each new piece finds. */
function narrateTurns(store: Store, signal: AbortSignal): void {
  const { session } = store;
  const say = (...sentences: string[]): void => store.change(() => session.events.push('say', sentences));
  const pieceInPlay = (): PieceInPlay | null =>
    session.allows('move') && session.game.mode.turnBased ? session.game.state.falling : null;
  let told: { falling?: PieceInPlay | null; placement?: Placement } = {};

  const narrate = deferred(() => {
    const { state } = session.game;
    const falling = pieceInPlay();
    if (falling && falling.placement !== told.placement) {
      say(describePiece(store.texts, state), ...(falling === told.falling ? [] : describeTurn(store.texts, state)));
    }
    told = { falling, placement: falling?.placement };
  });
  store.onPlay(() => [pieceInPlay()?.placement], narrate, signal);
}

provide('narration', { attach: narrateTurns });
