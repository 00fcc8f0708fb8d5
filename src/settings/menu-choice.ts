import { fields } from '../formats/values.js';
import { OPTION_READERS, type ResolvedOptions } from '../game/options.js';
import { findRuleSet, type RulesName } from '../rules/rule-sets.js';

/** What the player picked in the menu. */
export type MenuChoice = Partial<Pick<ResolvedOptions, 'rules' | 'mode' | 'startLevel'>>;

const { rules, mode, startLevel } = OPTION_READERS;

export const readMenuChoice = fields<Required<MenuChoice>>({ rules, mode, startLevel });

export function hasLevels(name: RulesName): boolean {
  return findRuleSet(name).presentation.scored;
}

/** The picks that make a difference to the page's options, or `null` if none does. */
export function pickedOptions(choice: MenuChoice, ofPage: ResolvedOptions): MenuChoice | null {
  const picked = { ...choice };
  if (!hasLevels(choice.rules ?? ofPage.rules)) delete picked.startLevel;
  const names = Object.keys(picked) as (keyof MenuChoice)[];
  return names.some((name) => picked[name] !== ofPage[name]) ? picked : null;
}
