// The result of a shared game, as something for the visitor to beat.
import type { RecordedGame } from '../../../core/game/recorded-game.js';
import { bestText } from '../../../i18n/phrases.js';
import type { Texts } from '../../../i18n/texts.js';
import type { Figure } from '../../../ui/parts/figures.js';

function unitOf({ mode, presentation }: RecordedGame): 'time' | 'score' | 'lines' {
  return mode.rankedBy === 'time' ? 'time' : presentation.scored ? 'score' : 'lines';
}

/**
 * The figure from the `shared` game that the visitor has to beat. There is none for a puzzle, an unfinished race or a
 * score of 0.
 */
export function textToBeat(texts: Texts, shared: RecordedGame, own: RecordedGame): string | undefined {
  const { scorer, time, endReason } = shared.state;
  const unit = unitOf(shared);
  if (shared.mode.authored || unit !== unitOf(own) || (unit === 'time' && endReason !== 'goal')) return;
  if (unit !== 'time' && scorer[unit] === 0) return;
  return bestText(texts, shared, { score: scorer.score, lines: scorer.lines, time });
}

/** It takes the place of the player's own best. Where room is short, the level makes way for it too. */
export function withFigureToBeat(figures: Figure[], value: string, level: Figure['label']): Figure[] {
  const kept = figures
    .filter(({ label }) => label !== 'best')
    .map((figure) => (figure.label === level ? { ...figure, isExtra: true } : figure));
  const [main, extra] = [kept.filter(({ isExtra }) => !isExtra), kept.filter(({ isExtra }) => isExtra)];
  return [...main, { label: 'toBeat', value, isWide: true }, ...extra];
}
