// Gzip looks back only 32 kB, so code compresses better beside its like. This order of the default game came out of a
// search. It affects nothing but size: a module that it does not name comes where it is imported, and a stale name is ignored.
import { projectPath } from '../project.mjs';

const ORDER = `
  core/engine/range core/formats/pasted-text core/formats/is-pattern core/engine/copy store/session/looks lit core/engine/tables
  store/settings/menu-choice core/rules/parts/rotation-systems core/modes/goal core/engine/board core/engine/random
  core/engine/movement core/engine/dealer core/engine/garbage core/engine/attack core/engine/scorer
  core/engine/falling-piece core/engine/clearing core/engine/timed-game core/engine/auto-shift
  core/engine/deadline-game store/change-event store/next-step core/engine/piece core/rules/parts/tetrominoes
  core/rules/parts/randomizers ui/attributes core/rules/parts/spawns core/game/snapshot core/formats/values
  core/engine/actions core/modes/modes core/rules/standard store/session/clock core/game/events core/game/options
  core/game/setup browser/audio/context store/settings/planner i18n/languages i18n/language-of core/game/recorded-options
  core/formats/base64url core/formats/input-log core/game/undo-history core/game/added-garbage core/formats/durations
  core/formats/replay-text store/dialogs core/game/event-queue store/session/ticker store/storage/results
  core/game/recorded-game browser/render/previews i18n/phrases core/position/position i18n/descriptions
  store/environment store/settings/settings store/session/phases i18n/en i18n/read-messages
  store/settings/key-bindings store/session/buttons store/settings/setting-table store/settings/page-settings
  store/storage/signature store/press-guard store/session/play store/session/session browser/input/connected-pads
  store/features store/starter store/storage/bests i18n/texts browser/input/event-age store/changes
  store/settings/player ui/faults store/notifier store/store store/effective-settings ui/controllers/game-controller
  store/player-commands browser/input/key-labels browser/window ui/focus-traps browser/input/keyboard
  ui/controllers/feature-attacher ui/portable-element ui/dispatch ui/ancestry ui/screens/screens ui/styles/frame
  ui/features ui/controllers/visibility-watcher tags/game/features tags/game/onward tags/game/solo store/session/events
  ui/controllers/announcer ui/locale ui/screens/screen-slots ui/status ui/controllers/device-watcher
  ui/controllers/screen-guard ui/parts/game-part ui/focus ui/controllers/keys-and-focus ui/controllers/cell-sizer
  ui/controllers/swipe-shield ui/store-host ui/parts/linkable-part tags/game/properties tags/game/styles ui/frame
  ui/parts/text-twin browser/dom ui/legend browser/render/palette ui/styles/shared ui/screens/overlay-styles
  ui/screens/tetris-overlay browser/render/theme-colors ui/styles/themes ui/parts/tetris-controls tags/game/view
  tags/game/tetris-game browser/render/tiles browser/render/surface ui/parts/preview-part ui/parts/tetris-hold
  ui/parts/tetris-next browser/render/effects browser/render/well ui/parts/tetris-board ui/parts/figures
  ui/parts/tetris-stats ui/icons ui/parts/tetris-toolbar
`;

/** A Vite plugin, which has `entry` import the modules in that order, if `isInGame` says that they belong there. */
export function inOrder(entry, isInGame) {
  const names = ORDER.trim().split(/\s+/);
  const ids = names.map((name) => (name === 'lit' ? name : projectPath(`src/${name}.ts`)));
  const imports = ids.filter((id) => id === 'lit' || isInGame(id)).map((id) => `import ${JSON.stringify(id)};`);
  return { name: 'in-order', transform: (code, id) => (id === entry ? imports.join('') + code : null) };
}
