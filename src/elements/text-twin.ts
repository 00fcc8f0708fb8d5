import { describePiece, describeStack } from '../i18n/descriptions.js';
import { selectStack } from '../render/well.js';
import type { GameStore } from '../store/game-store.js';

/** Keeps the well in words inside its canvas, where screen readers find it and it costs no layout. */
export function keepTextTwin(canvas: HTMLCanvasElement, store: GameStore, signal: AbortSignal): void {
  const { session } = store;

  function addParagraph(describe: typeof describePiece, select: () => unknown[]): void {
    const paragraph = document.createElement('p');
    canvas.append(paragraph, ' ');
    const write = (): void => {
      paragraph.textContent = store.showsPieces ? describe(store.texts, session.game.state) : '';
    };
    store.watch(() => [store.showsPieces, ...select()], write, signal);
  }

  canvas.replaceChildren();
  // A fall changes neither the piece's columns nor where it lands.
  addParagraph(describePiece, () => {
    const { falling } = session.game.state;
    return [falling, falling?.placement.x, falling?.placement.rotation];
  });
  addParagraph(describeStack, () => selectStack(session.game.state));
}
