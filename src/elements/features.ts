// Everything that loads on demand.
import { audioContextFor } from '../audio/context.js';
import { isFumen } from '../formats/board-text.js';
import { refuse } from '../formats/values.js';
import { languageOf, LANGUAGES } from '../i18n/languages.js';
import { rememberLast } from '../store/changes.js';
import { wantsSound } from '../store/effective-settings.js';
import type { GameStore } from '../store/game-store.js';

export interface FeatureContext {
  readonly store: GameStore;
  readonly host: HTMLElement;
  /** It aborts when the element is removed. */
  readonly signal: AbortSignal;
}

export interface Feature<Code = unknown> {
  /** Completes "Could not load the …". */
  readonly title: string;
  /**
   * What a failure does, beside giving a `game-error`. Without a feature that is needed for the `game`, none can begin.
   * A `screen` says that its feature is missing. Both offer to try again. Play goes on without an `extra`, which is
   * attached only while the element is on a page.
   */
  readonly role: 'game' | 'screen' | 'extra';
  isWanted(store: GameStore): unknown;
  /** What cannot wait for the code. */
  prepare?(context: FeatureContext): void;
  /** A bare `import()`. */
  load(): Promise<Code>;
  attach?(code: Code, context: FeatureContext): void;
  /** For the `game` role: makes the plan fail with this message. */
  fail?(message: string, context: FeatureContext): void;
}

/** Ties `attach` to the type of what `load` gives. */
function feature<Code>(row: Feature<Code>): Feature {
  return row;
}

function planReader(name: 'fumen' | 'replay'): Pick<Feature, 'role' | 'prepare' | 'fail'> {
  return {
    role: 'game',
    prepare: ({ store }) => store.setReaders({ [name]: undefined }),
    fail: (message, { store }) => store.setReaders({ [name]: () => refuse(message) }),
  };
}

const languages = Object.entries(LANGUAGES).map(([language, load]) => [
  language,
  feature({
    title: 'language',
    role: 'extra',
    isWanted: ({ surroundings }) => languageOf(surroundings.locale) === language,
    load,
    attach: ({ messages }, { store }) =>
      store.update({ translations: { ...store.surroundings.translations, [language]: messages } }),
  }),
]);

export const FEATURES: Readonly<Record<string, Feature>> = {
  fumen: feature({
    title: 'fumen reader',
    ...planReader('fumen'),
    isWanted: ({ page }) => isFumen(page.given.board),
    load: () => import('../formats/fumen-setup.js'),
    attach: ({ readFumenSetup }, { store }) => store.setReaders({ fumen: rememberLast(readFumenSetup) }),
  }),
  replay: feature({
    title: 'replay player',
    ...planReader('replay'),
    isWanted: ({ page }) => page.values.replay,
    load: () => import('./screens/tetris-playback.js'),
    attach: ({ openReplay }, { store }) => store.setReaders({ replay: rememberLast(openReplay) }),
  }),
  menu: feature({
    title: 'menu',
    role: 'screen',
    isWanted: ({ page }) => page.values.menu,
    load: () => import('./screens/tetris-menu.js'),
  }),
  settings: feature({
    title: 'settings',
    role: 'screen',
    isWanted: ({ dialogs }) => dialogs.open === 'settings',
    load: () => import('./screens/tetris-settings.js'),
  }),
  sound: feature({
    title: 'sound',
    role: 'extra',
    isWanted: wantsSound,
    // Safari allows sound only to a context that is made during the player's gesture.
    prepare: ({ signal }) => audioContextFor(signal),
    load: () => import('../audio/game-sounds.js'),
    attach: ({ playGameSounds }, { store, signal }) => playGameSounds(store, signal),
  }),
  bot: feature({
    title: 'bot',
    role: 'extra',
    isWanted: ({ page, surroundings }) => page.values.attract && surroundings.isInView && !surroundings.prefersStill,
    load: () => import('../store/attract-play.js'),
    attach: ({ runAttractPlay }, { store, signal }) => runAttractPlay(store, signal),
  }),
  gamepad: feature({
    title: 'gamepad support',
    role: 'extra',
    isWanted: ({ surroundings }) => surroundings.hasFocus && surroundings.hasGamepad,
    load: () => import('../input/gamepads.js'),
    attach: ({ listenForGamepads }, { host, store, signal }) => listenForGamepads(host, store, signal),
  }),
  gestures: feature({
    title: 'touch gestures',
    role: 'extra',
    isWanted: ({ surroundings }) => surroundings.hasTouchScreen,
    load: () => import('../input/gestures.js'),
    attach: ({ listenForGestures }, { host, store, signal }) => listenForGestures(host, store, signal),
  }),
  ...Object.fromEntries(languages),
};

/** The code that an entry has brought along, by feature. It is attached with no wait. */
export const bundledFeatures = new Map<string, unknown>();
