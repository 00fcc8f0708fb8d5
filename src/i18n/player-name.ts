import type { Texts } from './texts.js';

export function playerName(texts: Texts, seat: number): string {
  return texts.get('player', { number: seat + 1 });
}
