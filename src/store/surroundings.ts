import { en, type Messages } from '../i18n/en.js';

/** A finished game, as far as it can be a best. */
export interface Result {
  readonly score: number;
  readonly lines: number;
  readonly time: number;
}

/** What the screen shows beside the game. The element finds it out, and tells the store. */
export interface Surroundings {
  readonly hasFocus: boolean;
  /** Known only while a game runs, or may attract. */
  readonly isInView: boolean;
  readonly hasPlayerActed: boolean;
  readonly isSettingsOpen: boolean;
  readonly best: Result | null;
  readonly isNewBest: boolean;

  readonly pixelRatio: number;
  readonly isTouchDevice: boolean;
  readonly prefersLight: boolean;
  readonly prefersStill: boolean;
  readonly hasForcedColors: boolean;
  /** What the keys at some `KeyboardEvent.code` positions type on this keyboard. */
  readonly keyLabels: Readonly<Record<string, string>>;

  /** The page's language tag, which formats numbers. */
  readonly locale: string;
  /** The language of `messages`. */
  readonly language: string;
  readonly messages: Messages;
}

export const INITIAL_SURROUNDINGS: Surroundings = {
  hasFocus: false,
  isInView: false,
  hasPlayerActed: false,
  isSettingsOpen: false,
  best: null,
  isNewBest: false,
  pixelRatio: 1,
  isTouchDevice: false,
  prefersLight: false,
  prefersStill: false,
  hasForcedColors: false,
  keyLabels: {},
  locale: 'en',
  language: 'en',
  messages: en,
};
