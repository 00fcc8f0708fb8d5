import type { Catalog, ResolvedOptions } from '../../core/game/options.js';

export const SPRINT_GOALS = ['lines:20', 'lines:40', 'lines:100'] as const;

/** What the player picked in the menu. The goal is for a sprint. */
export interface MenuChoice extends Partial<Pick<ResolvedOptions, 'rules' | 'mode' | 'startLevel'>> {
  goal?: (typeof SPRINT_GOALS)[number];
  /** These two are for a match. */
  opponent?: 'bot' | 'player' | 'online';
  botLevel?: number;
}

/** The picks that lead to a game with these options. */
export function choiceOf({ rules, mode, startLevel, goal }: ResolvedOptions): MenuChoice {
  return { rules, mode, startLevel, goal: SPRINT_GOALS.find((offered) => offered === goal) ?? 'lines:40' };
}

/** The picks in the menu that apply to this game, or `null` if they change none of the page's options. */
export function pickedOptions(choice: MenuChoice, ofPage: ResolvedOptions, catalog: Catalog): MenuChoice | null {
  const picked = { ...choice };
  if (!catalog.findRuleSet(choice.rules ?? ofPage.rules).rules.presentation.scored) delete picked.startLevel;
  if (ofPage.goal || (choice.mode ?? ofPage.mode) !== 'sprint') delete picked.goal;
  const names = Object.keys(picked) as (keyof MenuChoice & keyof ResolvedOptions)[];
  return names.some((name) => picked[name] !== ofPage[name]) ? picked : null;
}
