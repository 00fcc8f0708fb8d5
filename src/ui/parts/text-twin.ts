import type { TimedGame } from '../../core/engine/timed-game.js';
import { selectStack } from '../../core/position/position.js';
import { describeIncoming, describePiece, describeStack } from '../../i18n/descriptions.js';
import { showsPieces } from '../../store/effective-settings.js';
import type { Store } from '../../store/store.js';

/** Keeps the well in words inside its canvas, where screen readers find it and it costs no layout. */
export function keepTextTwin(
  canvas: HTMLCanvasElement,
  store: Store,
  stateOf: () => TimedGame,
  signal: AbortSignal,
): void {
  const piece = document.createElement('p');
  const stack = document.createElement('p');
  const inWords = (describe: typeof describePiece): string =>
    showsPieces(store) ? describe(store.texts, stateOf()) : '';

  // A fall changes neither the piece's columns nor where it lands.
  const selectPiece = (): unknown[] => {
    const { falling } = stateOf();
    return [falling, falling?.placement.x, falling?.placement.rotation];
  };
  // This sets a label, because changing a text node would make the browser work out styles at every move.
  const labelPiece = (): void => {
    const words = inWords(describePiece);
    piece.setAttribute('aria-label', words);
    piece.hidden = !words;
  };

  piece.setAttribute('role', 'img');
  canvas.replaceChildren(piece, stack);
  store.onPlay(selectPiece, labelPiece, signal);
  store.onPlay(
    () => selectStack(stateOf()),
    () => (stack.textContent = `${inWords(describeStack)} ${inWords(describeIncoming)}`.trim()),
    signal,
  );
}
