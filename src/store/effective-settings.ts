// What the screen and the speakers do. Where several have a say, the player wins over the page, the page over the
// device, and the device over the rule set.
import type { Theme } from './settings/page-settings.js';
import type { GameStore } from './store.js';

const EFFECTS_VOLUME = 0.7;
const MUSIC_VOLUME = 0.5;

export function themeOf({ page, surroundings }: GameStore): Exclude<Theme, 'auto'> {
  const { theme } = page.values;
  if (theme !== 'auto') return theme;
  return surroundings.prefersLight ? 'light' : 'dark';
}

/** A replay is on the screen, or is about to be. One that is set during a game waits for the next. */
export function showsReplay({ session }: GameStore): boolean {
  return session.hasBegun ? !!session.playback : session.plan.isReplay;
}

/** Time to think is no advantage in a game that waits for the player anyway. */
export function mayBeStudied({ session: { game } }: GameStore): boolean {
  return !!game.mode.turnBased && !game.isTimed;
}

/** A pause gives no time to study the well, and a game that cannot be made yet has nothing to show. */
export function showsPieces(store: GameStore): boolean {
  const { phase } = store.session;
  return phase === 'paused' ? mayBeStudied(store) : phase !== 'loading' && phase !== 'broken';
}

export function offersHints({ page, session }: GameStore): boolean {
  return page.values.hints && !!session.game.mode.authored && !session.plan.isReplay;
}

/** The dialog that covers the whole game and has its keys. Until its code is there, the screen before stays in use. */
export function coveringDialog({ dialogs: { open }, loads }: GameStore): 'settings' | 'analysis' | null {
  return (open === 'settings' || open === 'analysis') && loads[open] === 'loaded' ? open : null;
}

export function isSettingsOpen(store: GameStore): boolean {
  return coveringDialog(store) === 'settings';
}

export function wantsTouchControls({ page, surroundings }: GameStore): boolean {
  const { touchControls } = page.values;
  return touchControls === 'auto' ? surroundings.isTouchDevice : touchControls === 'on';
}

export function showsTouchControls(store: GameStore): boolean {
  return wantsTouchControls(store) && !showsReplay(store);
}

/** Rules without a ghost have none, whatever the player prefers. */
export function showsGhost({ settings, shown }: GameStore): boolean {
  return shown.presentation.ghost && (settings.preferences.ghost ?? true);
}

export function tileStyleOf({ settings, page, surroundings }: GameStore): { patterns: boolean; retro: boolean } {
  const { theme } = page.values;
  const patterns = settings.preferences.patterns ?? (theme === 'contrast' || surroundings.hasForcedColors);
  return { patterns, retro: theme === 'retro' };
}

export function isMuted({ settings, page }: GameStore): boolean {
  return settings.preferences.muted ?? !page.values.sound;
}

/** Each is from 0 to 1. */
export function volumesOf({ settings, session }: GameStore): [effects: number, music: number] {
  const { effectsVolume, musicVolume } = settings.preferences;
  return [effectsVolume ?? EFFECTS_VOLUME, musicVolume ?? (session.game.presentation.music ? MUSIC_VOLUME : 0)];
}

/** Nothing is heard before the player acts, or from a game that they have left. */
export function wantsSound(store: GameStore): boolean {
  const { hasPlayerActed, hasFocus } = store.surroundings;
  return hasPlayerActed && !isMuted(store) && (store.session.allows('move') || hasFocus);
}
