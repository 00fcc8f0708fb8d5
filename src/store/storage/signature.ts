import type { ResolvedOptions } from '../../core/game/options.js';
import { rareOptions } from '../../core/game/recorded-options.js';

/** Names a kind of game in a storage key, so its form is fixed. The seed is empty unless the page gave one. */
export function signatureOf(options: ResolvedOptions): string {
  const { rules, mode, startLevel, previews, board, queue, hold, goal, seed } = options;
  const later = Object.entries(rareOptions(options)).map(([name, value]) => `;${name}=${value}`);
  return [rules, mode, startLevel, previews, board, queue, hold, (goal ?? '') + later.join(''), seed].join('|');
}
