// Everything that loads on demand.
import { audioContextFor } from '../browser/audio/context.js';
import { isFumen } from '../core/formats/pasted-text.js';
import { languageOf, LANGUAGES } from '../i18n/languages.js';
import { rememberLast } from '../store/changes.js';
import { offersHints, wantsSound } from '../store/effective-settings.js';
import type { Store } from '../store/store.js';

export interface FeatureContext {
  readonly store: Store;
  readonly host: HTMLElement;
  /** It aborts when the element is removed. */
  readonly signal: AbortSignal;
}

export interface Feature<Code = unknown> {
  /** Completes "Could not load the …". */
  readonly title: string;
  /**
   * What a failure does, beside giving a `game-error`:
   * - `game`: it is one of the plan's `Readers`, so no game can begin. The screen offers to try again.
   * - `screen`: the screen says that a part is missing, and offers to try again.
   * - `extra`: nothing. It is tried again at the next start, and is attached only while the element is on a page.
   */
  readonly role: 'game' | 'screen' | 'extra';
  isWanted(store: Store): unknown;
  /** What cannot wait for the code. */
  prepare?(context: FeatureContext): void;
  /** A bare `import()`. */
  load(): Promise<Code>;
  attach?(code: Code, context: FeatureContext): void;
}

/** Ties `attach` to the type of what `load` gives. */
export function feature<Code>(row: Feature<Code>): Feature {
  return row;
}

const languages = Object.entries(LANGUAGES).map(([language, load]) => [
  language,
  feature({
    title: 'language',
    role: 'extra',
    isWanted: ({ environment }) => languageOf(environment.locale) === language,
    load,
    attach: ({ messages }, { store }) =>
      store.setEnvironment({ translations: { ...store.environment.translations, [language]: messages } }),
  }),
]);

export const FEATURES: Record<string, Feature> = {
  fumen: feature({
    title: 'fumen reader',
    role: 'game',
    isWanted: ({ page }) => isFumen(page.given.board),
    load: () => import('../core/formats/fumen-setup.js'),
    attach: ({ readFumenSetup }, { store }) => store.setReaders({ fumen: rememberLast(readFumenSetup) }),
  }),
  replay: feature({
    title: 'replay player',
    role: 'game',
    isWanted: ({ page }) => page.values.replay,
    load: () => import('./playback/tetris-playback.js'),
    attach: ({ openReplay }, { store }) => store.setReaders({ replay: rememberLast(openReplay) }),
  }),
  review: feature({
    title: 'replay player',
    role: 'screen',
    isWanted: ({ dialogs }) => dialogs.open === 'review',
    load: () => import('./playback/tetris-playback.js'),
    attach: ({ reviewWhenAsked }, { store }) => reviewWhenAsked(store),
  }),
  hints: feature({
    title: 'hints',
    role: 'screen',
    isWanted: offersHints,
    load: () => import('../tags/game/hints/tetris-hints.js'),
  }),
  share: feature({
    title: 'share button',
    role: 'screen',
    isWanted: ({ page }) => page.values.shareUrl,
    load: () => import('../tags/game/share/tetris-share.js'),
  }),
  menu: feature({
    title: 'menu',
    role: 'screen',
    isWanted: ({ page }) => page.values.menu,
    load: () => import('../tags/game/menu/tetris-menu.js'),
  }),
  settings: feature({
    title: 'settings',
    role: 'screen',
    isWanted: ({ dialogs }) => dialogs.open === 'settings',
    load: () => import('./settings/tetris-settings.js'),
  }),
  analysis: feature({
    title: 'analysis',
    role: 'screen',
    isWanted: ({ dialogs }) => dialogs.open === 'analysis',
    load: () => import('../tags/game/analysis/tetris-analysis.js'),
  }),
  sound: feature({
    title: 'sound',
    role: 'extra',
    isWanted: wantsSound,
    // Safari allows sound only to a context that is made during the player's gesture.
    prepare: ({ signal }) => audioContextFor(signal),
    load: () => import('../browser/audio/game-sounds.js'),
    attach: ({ playGameSounds }, { store, signal }) => playGameSounds(store, signal),
  }),
  bot: feature({
    title: 'bot',
    role: 'extra',
    isWanted: ({ page, session, environment }) =>
      page.values.attract && !session.game.mode.authored && environment.isInView && !environment.prefersStill,
    load: () => import('../tags/game/attract/attract.js'),
    attach: ({ runAttractPlay }, { store, signal }) => runAttractPlay(store, signal),
  }),
  gamepad: feature({
    title: 'gamepad support',
    role: 'extra',
    isWanted: ({ environment }) => environment.hasFocus && environment.hasGamepad,
    load: () => import('../browser/input/gamepads.js'),
    attach: ({ listenForGamepads }, { host, store, signal }) => listenForGamepads(host, store, signal),
  }),
  gestures: feature({
    title: 'touch gestures',
    role: 'extra',
    isWanted: ({ environment }) => environment.hasTouchScreen,
    load: () => import('../browser/input/gestures.js'),
    attach: ({ listenForGestures }, { host, store, signal }) => listenForGestures(host, store, signal),
  }),
  ...Object.fromEntries(languages),
};

/** The code that an entry has brought along, by feature. It is attached with no wait. */
export const bundledFeatures = new Map<string, unknown>();
