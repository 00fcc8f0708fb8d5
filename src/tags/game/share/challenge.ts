// The result of a shared game, as something for the visitor to beat.
import type { RecordedGame } from '../../../core/game/recorded-game.js';
import { bestText } from '../../../i18n/phrases.js';
import type { Texts } from '../../../i18n/texts.js';
import type { Figure } from '../../../ui/parts/figures.js';

/** A phone has room for no more figures in its row. */
const MAX_MAIN_FIGURES = 5;

function unitOf({ mode, presentation }: RecordedGame): string {
  return mode.rankedBy === 'time' ? 'time' : presentation.scored ? 'score' : 'lines';
}

/** What `shared` sets `own` to beat. A puzzle sets nothing, and nor does a race that was not finished. */
export function textToBeat(texts: Texts, shared: RecordedGame, own: RecordedGame): string | undefined {
  const { scorer, time, endReason } = shared.state;
  const unit = unitOf(shared);
  if (shared.mode.authored || unit !== unitOf(own) || (unit === 'time' && endReason !== 'goal')) return;
  return bestText(texts, shared, { score: scorer.score, lines: scorer.lines, time });
}

/** It takes the place of the player's own best, so that the panel keeps its height. */
export function withFigureToBeat(figures: Figure[], value: string): Figure[] {
  const main = figures.filter(({ isExtra }) => !isExtra);
  const extra = figures.filter(({ isExtra, label }) => isExtra && label !== 'best');
  return [...main, { label: 'toBeat', value, isExtra: main.length >= MAX_MAIN_FIGURES }, ...extra];
}
