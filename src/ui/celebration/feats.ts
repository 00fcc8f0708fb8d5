// Decides how each feat is celebrated: its words, its colours and its size.
import type { PieceType } from '../../core/engine/piece.js';
import type { Presentation } from '../../core/engine/rule-set.js';
import type { Lock } from '../../core/engine/scorer.js';
import { lockExtras, lockName } from '../../i18n/phrases.js';
import type { Texts } from '../../i18n/texts.js';

const ALL_COLORS: readonly PieceType[] = ['O', 'I', 'T', 'S', 'Z', 'J', 'L'];

export interface Feat {
  /** 0 is a plain clear, which is only named. Each step up is larger, lasts longer and throws more tiles. */
  readonly size: 0 | 1 | 2 | 3;
  readonly title: string;
  readonly lines: readonly string[];
  /** The tiles have these pieces' colours, and the banner has the first. */
  readonly colors: readonly PieceType[];
  /** Where the tiles start, from 0 at the floor. */
  readonly row: number;
}

export function newBestFeat(texts: Texts, row: number): Feat {
  return { size: 3, title: texts.get('newBest'), lines: [], colors: ALL_COLORS, row };
}

/** The title is the greatest thing that the lock did. Returns `null` for an ordinary lock. */
export function featOf(texts: Texts, lock: Lock, presentation: Presentation): Feat | null {
  const name = lockName(texts, lock, presentation);
  const extras = lockExtras(texts, lock, presentation);
  const feat = (size: Feat['size'], title: string, colors: Feat['colors']): Feat => {
    const lines = [name, ...extras].filter((line) => line && line !== title);
    return { size, title, lines, colors, row: lock.rows[0] ?? lock.placement.y };
  };
  const spin = presentation.bonuses ? lock.spin : 'none';
  // A bomb may leave an empty well without clearing anything.
  if (lock.perfect && lock.placement.piece.type !== 'B') return feat(3, texts.get('perfectClear'), ALL_COLORS);
  if (spin === 'full' && lock.rows.length) return feat(2, name, ['T']);
  if (lock.rows.length >= 4) return feat(2, name, ['I']);
  if (lock.isLevelUp) return feat(1, extras.at(-1)!, ['S']);
  if (spin !== 'none') return feat(1, name, ['T']);
  return name ? feat(0, name, []) : null;
}
