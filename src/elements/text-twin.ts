import { describePiece, describeStack } from '../i18n/descriptions.js';
import { selectStack } from '../render/well.js';
import type { GameStore } from '../store/game-store.js';

/** Keeps the well in words inside its canvas, where screen readers find it and it costs no layout. */
export function keepTextTwin(canvas: HTMLCanvasElement, store: GameStore, signal: AbortSignal): void {
  const { session } = store;

  function addParagraph(describe: typeof describePiece, select: () => unknown[]): void {
    const paragraph = canvas.appendChild(document.createElement('p'));
    const write = (): void => {
      paragraph.textContent = store.showsPieces ? describe(store.texts, session.game.state) : '';
    };
    store.watch(() => [store.showsPieces, ...select()], write, signal);
  }

  canvas.replaceChildren();
  addParagraph(describePiece, () => [session.game.state.falling?.placement]);
  addParagraph(describeStack, () => selectStack(session.game.state));
}
