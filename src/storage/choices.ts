// The records of what the player chose: in the settings, and in the menu.
import type { ResolvedOptions } from '../game/options.js';
import { readMenuChoice, type MenuChoice } from '../settings/menu-choice.js';
import { readPreferences, type Preferences } from '../settings/preferences.js';
import type { Archive } from './archive.js';
import { signatureOf } from './signature.js';

const SETTINGS = 'settings';

export function loadPreferences(archive: Archive, slot: string = SETTINGS): Preferences {
  return archive.read(slot, readPreferences) ?? {};
}

/** Only `changes` replace what is stored, so that another tab's choices stay. */
export function savePreferences(archive: Archive, changes: Preferences, slot: string = SETTINGS): void {
  archive.write(slot, readPreferences, { ...loadPreferences(archive, slot), ...changes });
}

/** The player's way to mend the storage, so damaged records go too. */
export function resetPreferences(archive: Archive): void {
  archive.remove(SETTINGS);
  archive.removeObstructions();
}

/** Without the seed, so that a pick carries over from one daily game to the next. */
function menuSlot(pageOptions: ResolvedOptions): string {
  return `menu:${signatureOf({ ...pageOptions, seed: null })}`;
}

export function loadMenuChoice(archive: Archive, pageOptions: ResolvedOptions): MenuChoice | undefined {
  return archive.read(menuSlot(pageOptions), readMenuChoice);
}

export function saveMenuChoice(archive: Archive, pageOptions: ResolvedOptions, choice: MenuChoice): void {
  archive.write(menuSlot(pageOptions), readMenuChoice, choice);
}
