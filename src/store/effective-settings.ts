// Settings that the player, the page, the device and the rule set all have a say in. They win in that order.
import type { GameStore } from './game-store.js';
import type { Theme } from './page-settings.js';

export function themeOf({ page, surroundings }: GameStore): Exclude<Theme, 'auto'> {
  const { theme } = page.values;
  if (theme !== 'auto') return theme;
  return surroundings.prefersLight ? 'light' : 'dark';
}

export function showsTouchControls({ page, surroundings, session }: GameStore): boolean {
  const { touchControls } = page.values;
  return !session.showsReplay && (touchControls === 'auto' ? surroundings.isTouchDevice : touchControls === 'on');
}

/** Rules without a ghost have none, whatever the player prefers. */
export function showsGhost({ preferences, shown }: GameStore): boolean {
  return shown.presentation.ghost && (preferences.ghost ?? true);
}

export function tileStyleOf({ preferences, page, surroundings }: GameStore): { patterns: boolean; retro: boolean } {
  const { theme } = page.values;
  const patterns = preferences.patterns ?? (theme === 'contrast' || surroundings.hasForcedColors);
  return { patterns, retro: theme === 'retro' };
}

export function isMuted({ preferences, page }: GameStore): boolean {
  return preferences.muted ?? !page.values.sound;
}

/** Nothing is heard before the player acts, or from a game that they have left. */
export function wantsSound(store: GameStore): boolean {
  const { hasPlayerActed, hasFocus } = store.surroundings;
  return hasPlayerActed && !isMuted(store) && (store.session.isLive || hasFocus);
}
