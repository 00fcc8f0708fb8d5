// What a game and a match both load on demand. `store/features.ts` says what a row means.
import { languageOf } from '../i18n/language-of.js';
import { LANGUAGES } from '../i18n/languages.js';
import { wantsSound } from '../store/effective-settings.js';
import type { FeatureTable, Store } from '../store/store.js';

const languages = Object.entries(LANGUAGES).map(([language, load]) => [
  `language ${language}`,
  {
    title: 'language',
    isWanted: ({ environment }: Store) => languageOf(environment.locale) === language,
    load,
    patience: 4000,
    failsQuietly: true,
  },
]);

export const SHARED_FEATURES: FeatureTable = {
  ...Object.fromEntries(languages),
  texts: {
    isWanted: ({ page }) => page.given.messages,
    load: () => import('../i18n/en-features.js'),
    failsQuietly: true,
  },
  storage: {
    title: 'saved games',
    isWanted: ({ page }) => page.values.storageKey !== null,
    load: () => import('../store/storage/autosave.js'),
    blocksGame: true,
    patience: 3000,
    failsQuietly: true,
  },
  replay: {
    title: 'replay player',
    isWanted: ({ page }) => page.values.replay,
    load: () => import('./playback/tetris-playback.js'),
    blocksGame: true,
  },
  review: {
    title: 'replay player',
    isWanted: ({ dialogs }) => dialogs.open === 'review',
    load: () => import('./playback/tetris-playback.js'),
  },
  settings: {
    isWanted: ({ dialogs }) => dialogs.open === 'settings',
    load: () => import('./settings/tetris-settings.js'),
  },
  controls: {
    title: 'touch buttons',
    isWanted: ({ environment }) => environment.hasControls,
    load: () => import('./touch/tetris-buttons.js'),
  },
  gestures: {
    title: 'touch gestures',
    isWanted: ({ environment }) => environment.hasTouchScreen,
    load: () => import('./touch/touch.js'),
    failsQuietly: true,
  },
  celebrations: {
    isWanted: ({ environment }) => environment.hasScored,
    load: () => import('./celebration/tetris-callout.js'),
    failsQuietly: true,
  },
  'full screen': {
    isWanted: ({ environment }) => environment.isFullScreen,
    load: () => import('./full-screen/full-screen.js'),
  },
  // The legend needs the keyboard's layout only to label keys that the page or the player has chosen.
  'keyboard layout': {
    isWanted: ({ players }) => players[0].hasChosenKeys,
    load: () => import('../browser/input/keyboard-layout.js'),
    failsQuietly: true,
  },
  gamepad: {
    title: 'gamepad support',
    isWanted: ({ environment }) => environment.hasFocus && environment.hasGamepad,
    load: () => import('../browser/input/gamepads.js'),
    failsQuietly: true,
  },
  sound: {
    isWanted: wantsSound,
    load: () => import('../browser/audio/game-sounds.js'),
    failsQuietly: true,
  },
};
