import type { Command } from './settings/key-bindings.js';

/**
 * What the settings dialog needs from the gamepad feature. It goes through the store, since each loads without the
 * other.
 */
export interface PadPanel {
  labelsOf(command: Command): string[];
  /** Binds the next input that the player moves. `null` calls that off. */
  awaitInput(awaited: { command: Command; onBound: () => void } | null): void;
}

/** What the element finds out about its page and its device, and tells the store. */
export interface Environment {
  readonly isAttached: boolean;
  /** The focus is on the game or on one of its controls. */
  readonly hasFocus: boolean;
  /** The focus is on the game itself and not on a control, so Enter and Space reach the game. */
  readonly hasAllKeys: boolean;
  /** The game is on the screen, in a visible tab. It is kept up to date only while the page has set `attract`. */
  readonly isInView: boolean;
  readonly hasPlayerActed: boolean;
  /** A game here has scored with a lock, so there is something to celebrate. */
  readonly hasScored: boolean;
  /** The player has asked for full screen. The feature `full screen` carries that out. */
  readonly isFullScreen: boolean;
  /** The page arranges the parts itself, in the slot `layout`. */
  readonly hasOwnLayout: boolean;
  /** The page has its own content for a screen. */
  readonly hasScreenContent: boolean;
  /** A `<tetris-controls>` follows this game. */
  readonly hasControls: boolean;
  /** The tag draws the screens over its wells, so `<tetris-board>` draws none. */
  readonly hasFloatingScreens: boolean;

  readonly pixelRatio: number;
  /** A finger is the main pointer. */
  readonly isTouchDevice: boolean;
  readonly hasTouchScreen: boolean;
  readonly hasGamepad: boolean;
  /** For the pad that was used last. */
  readonly padPanel: PadPanel | null;
  readonly prefersLight: boolean;
  readonly prefersStill: boolean;
  readonly hasForcedColors: boolean;
  /** What the keys at some `KeyboardEvent.code` positions type on this keyboard. */
  readonly keyLabels: Readonly<Record<string, string>>;

  /** The page's language tag. */
  readonly locale: string;
  readonly isRightToLeft: boolean;
}

export const INITIAL_ENVIRONMENT: Environment = {
  isAttached: false,
  hasFocus: false,
  hasAllKeys: false,
  isInView: false,
  hasPlayerActed: false,
  hasScored: false,
  isFullScreen: false,
  hasOwnLayout: false,
  hasScreenContent: false,
  hasControls: false,
  hasFloatingScreens: false,
  pixelRatio: 1,
  isTouchDevice: false,
  hasTouchScreen: false,
  hasGamepad: false,
  padPanel: null,
  prefersLight: false,
  prefersStill: false,
  hasForcedColors: false,
  keyLabels: {},
  locale: 'en',
  isRightToLeft: false,
};
