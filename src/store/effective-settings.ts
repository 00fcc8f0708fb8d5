// Decides what is shown and heard. The player's choice wins over the page's, the page's over the device's, and the
// device's over the rule set's.
import type { Theme } from './settings/setting-table.js';
import type { Store } from './store.js';

export function themeOf({ page, environment }: Store): Exclude<Theme, 'auto'> {
  const { theme } = page.values;
  if (theme !== 'auto') return theme;
  return environment.prefersLight ? 'light' : 'dark';
}

/**
 * A replay is on the screen, or is about to be. A `replay` that the page sets during a game waits until that is over.
 */
export function showsReplay({ session }: Store): boolean {
  return session.hasBegun ? !!session.playback : session.plan.isReplay;
}

/**
 * Whether the well may stay in view during a pause. That gives no advantage in a game that waits for the player anyway.
 */
export function mayBeStudied({ session: { game } }: Store): boolean {
  return !!game.mode.turnBased && !game.isTimed;
}

/**
 * A pause hides the pieces, so that it cannot be used to plan. A game that is loading or has an error has none to show.
 */
export function showsPieces(store: Store): boolean {
  const { phase, countdown } = store.session;
  if (phase === 'resuming') return countdown!.showsPieces;
  return phase === 'paused' ? mayBeStudied(store) : phase !== 'loading' && phase !== 'broken';
}

/** The game is not the player's own work, so it sets no best and solves no puzzle. Hints and undo are fair in a puzzle. */
export function isPractice({ session, page }: Store): boolean {
  const { mode, assisted } = session.game;
  const isOthers = session.own.gameId === null;
  if (session.playback) return false;
  // A restored game is trusted on a page with no storage key, since that page may be saving the player's games itself.
  return mode.rankedBy ? assisted || (isOthers && !!page.values.storageKey) : assisted && isOthers;
}

export function offersHints({ page, session }: Store): boolean {
  return page.values.hints && !!session.game.mode.authored && !session.plan.isReplay;
}

/** The dialog that covers the whole game and has its keys. Until its code is there, the screen before stays in use. */
export function coveringDialog({ dialogs: { open }, features }: Store): 'settings' | 'analysis' | null {
  return (open === 'settings' || open === 'analysis') && open in features.code ? open : null;
}

export function wantsTouchControls({ page, environment }: Store): boolean {
  const { touchControls } = page.values;
  return touchControls === 'auto' ? environment.isTouchDevice : touchControls === 'on';
}

/** The buttons never go unless the gestures are there to take their place. */
export function hidesTouchControls({ player, features }: Store): boolean {
  return player.preferences.buttons === false && 'gestures' in features.code;
}

/** Rules without a ghost have none, whatever the player prefers. */
export function showsGhost({ player, shown }: Store): boolean {
  return shown.presentation.ghost && (player.preferences.ghost ?? true);
}

export function tileStyleOf({ player, page, environment }: Store): { patterns: boolean; retro: boolean } {
  const { theme } = page.values;
  const patterns = player.preferences.patterns ?? (theme === 'contrast' || environment.hasForcedColors);
  return { patterns, retro: theme === 'retro' };
}

export function isMuted({ player, page }: Store): boolean {
  return player.preferences.muted ?? !page.values.sound;
}

/** Nothing is heard before the player acts, or from a game that they have left. */
export function wantsSound(store: Store): boolean {
  const { hasPlayerActed, hasFocus } = store.environment;
  return hasPlayerActed && !isMuted(store) && (store.session.allows('move') || hasFocus);
}
