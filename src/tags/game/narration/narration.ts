import { provide } from '../../../browser/loading/registry.js';
import type { PieceInPlay } from '../../../core/engine/falling-piece.js';
import type { Placement } from '../../../core/engine/movement.js';
import type { RecordedGame } from '../../../core/game/recorded-game.js';
import { describePiece, describePieces, describeStack, listCells } from '../../../i18n/descriptions.js';
import { labelled } from '../../../i18n/phrases.js';
import type { Texts } from '../../../i18n/texts.js';
import { deferred } from '../../../store/changes.js';
import type { Store } from '../../../store/store.js';
import { shapeMarks } from '../goals/present-goal.js';

/** The cells that the puzzle's shape still lacks. */
function describeShape(texts: Texts, game: RecordedGame): string {
  const cells = shapeMarks(game)
    .map(({ cell }) => cell)
    .filter(([x, y]) => !game.state.board.isFilled(x, y));
  return cells.length ? labelled(texts, 'goalShape', listCells(texts, cells)) : '';
}

function describeTurn(texts: Texts, game: RecordedGame): string[] {
  const { state } = game;
  const held = state.dealer.held ? [state.dealer.held] : [];
  return [
    labelled(texts, 'next', describePieces(texts, state.previews)),
    labelled(texts, 'hold', describePieces(texts, held)),
    describeStack(texts, state),
    describeShape(texts, game),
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
      say(
        describePiece(store.texts, state),
        ...(falling === told.falling ? [] : describeTurn(store.texts, session.game)),
      );
    }
    told = { falling, placement: falling?.placement };
  });
  store.onPlay(() => [pieceInPlay()?.placement], narrate, signal);
}

provide('narration', { attach: narrateTurns });
