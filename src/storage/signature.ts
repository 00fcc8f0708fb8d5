import type { ResolvedOptions } from '../game/options.js';

/** Names a kind of game in a storage key, so its form is fixed. The seed is empty unless the page gave one. */
export function signatureOf(options: ResolvedOptions): string {
  const { rules, mode, startLevel, previews, board, queue, hold, goal, seed } = options;
  return [rules, mode, startLevel, previews, board, queue, hold, goal, seed].join('|');
}
