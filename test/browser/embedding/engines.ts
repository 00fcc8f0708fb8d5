// For the tests that run in every browser engine.
import { waitUntil } from '@open-wc/testing';
import type { TetrisGame } from 'tetris-game-element';
import { coloursOf } from '../../pages/embedding/support/pixels.mjs';

export function until(isTrue: () => unknown, failure: string): Promise<void> {
  return waitUntil(isTrue, failure, { timeout: 20_000 });
}

/** Follows the selectors, each in the shadow root of the last. */
export function inside(host: Element, ...selectors: string[]): HTMLElement | undefined {
  return selectors.reduce<HTMLElement | undefined>(
    (outer, selector) => outer?.shadowRoot?.querySelector<HTMLElement>(selector) ?? undefined,
    host as HTMLElement,
  );
}

export function untilWellShows(game: TetrisGame, colour: string): Promise<void> {
  return until(() => {
    const well = inside(game, 'tetris-board', 'canvas');
    return well && coloursOf(well).includes(colour);
  }, `The well does not show ${colour}`);
}
