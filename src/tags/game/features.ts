// What `<tetris-game>` loads on demand. `store/features.ts` says what a row means.
import { isPattern } from '../../core/formats/is-pattern.js';
import { GAME_MARK } from '../../core/formats/replay-text.js';
import { isFumen } from '../../core/formats/pasted-text.js';
import { isUnset } from '../../core/formats/values.js';
import { CATALOG_OPTIONS } from '../../core/game/options.js';
import { offersHints } from '../../store/effective-settings.js';
import type { FeatureTable, Store } from '../../store/store.js';
import { SHARED_FEATURES } from '../../ui/features.js';

/** The menu and a replay may each lead to any options. */
function needsAllOptions({ page: { given, values }, starter }: Store): unknown {
  const hasOption = CATALOG_OPTIONS.some(
    (name) => !isUnset(given[name]) && !(name === 'rules' && given[name] === 'standard'),
  );
  return hasOption || values.menu || values.replay || starter.wantsRestore;
}

export const GAME_FEATURES: FeatureTable = {
  ...SHARED_FEATURES,
  options: {
    isWanted: needsAllOptions,
    load: () => import('./options/options.js'),
    blocksGame: true,
  },
  fumen: {
    title: 'fumen reader',
    isWanted: ({ page }) => isFumen(page.given.board),
    load: () => import('../../ui/fumen.js'),
    blocksGame: true,
  },
  drill: {
    isWanted: ({ page }) => isPattern(page.given.queue),
    load: () => import('./drill/drills.js'),
    blocksGame: true,
  },
  goals: {
    isWanted: ({ session }) => session.game.options.goal?.match(/shape| /),
    load: () => import('./goals/goals.js'),
  },
  menu: { isWanted: ({ page }) => page.values.menu, load: () => import('./menu/tetris-menu.js') },
  hints: { isWanted: offersHints, load: () => import('./hints/tetris-hints.js') },
  share: {
    title: 'share button',
    isWanted: ({ page }) => page.values.shareUrl,
    load: () => import('./share/tetris-share.js'),
    // Neither the ready screen nor a game may come before the replay of a link. A server has no address.
    delaysGame: ({ link }) => !link && globalThis.location?.href.includes(GAME_MARK),
  },
  analysis: {
    isWanted: ({ dialogs }) => dialogs.open === 'analysis',
    load: () => import('./analysis/tetris-analysis.js'),
  },
  attract: {
    title: 'bot',
    isWanted: ({ page, session, environment }) =>
      page.values.attract && !session.game.mode.authored && environment.isInView && !environment.prefersStill,
    load: () => import('./attract/attract.js'),
    failsQuietly: true,
  },
  autofocus: {
    isWanted: ({ page }) => page.values.autofocus,
    load: () => import('./autofocus/autofocus.js'),
    failsQuietly: true,
  },
  typing: {
    title: 'support for forms',
    isWanted: ({ environment }) => environment.hasScreenContent,
    load: () => import('./typing/typing.js'),
    failsQuietly: true,
  },
  narration: {
    isWanted: ({ session }) => session.game.mode.turnBased,
    load: () => import('./narration/narration.js'),
    failsQuietly: true,
  },
  layout: {
    isWanted: ({ environment }) => environment.hasOwnLayout,
    load: () => import('./own-layout/layout-fitter.js'),
    failsQuietly: true,
  },
};
