import type { Preferences } from './settings/preferences.js';
import type { Settings } from './settings/settings.js';

/** A person at the keys, with their own keys and handling. */
export interface Player {
  readonly settings: Settings;
  prefer(changes: Preferences): void;
}
