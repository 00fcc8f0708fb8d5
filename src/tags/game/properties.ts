import type { Handling } from '../../core/engine/actions.js';
import type { Messages } from '../../i18n/en.js';
import type { ModeName } from '../../core/modes/modes.js';
import type { RulesName } from '../../core/rules/rule-sets.js';
import type { Clock } from '../../store/session/clock.js';
import type { Keys } from '../../store/settings/key-bindings.js';
import { GAME_SETTINGS, type TouchControls } from '../../store/settings/page-settings.js';
import { PageSettings, type Theme } from '../../store/settings/setting-table.js';
import { Store } from '../../store/store.js';
import { stores } from '../../ui/ancestry.js';
import { defineAttributes } from '../../ui/attributes.js';
import { StoreHost } from '../../ui/store-host.js';
import { GAME_FEATURES } from './features.js';
import { readBack } from './read-back.js';
import { soloGames } from './solo.js';

/** The attributes and properties of `<tetris-game>`. */
export class GameProperties extends StoreHost {
  /**
   * Any text of up to 200 characters. The same seed deals the same pieces, though under `bomb` the level also decides.
   * Without one, each game is new.
   * @attr seed
   */
  declare seed: string | number | null;
  /**
   * From 1 to 30. Under `classic` it is from 0 to 29, and the default is 0.
   * @attr start-level
   * @default 1
   */
  declare startLevel: number;
  /**
   * The rule set. In a puzzle, the default is `guideline`.
   * @attr rules
   * @default 'standard'
   */
  declare rules: RulesName;
  /**
   * How a game ends. With a `goal`, the default is `puzzle`.
   * @attr mode
   * @default 'marathon'
   */
  declare mode: ModeName;
  /**
   * How many of the next pieces are shown, from 0 to 6. The default is the rule set's.
   * @attr previews
   */
  declare previews: number | null;
  /**
   * The starting cells: rows of `columns` cells, top first, split by line ends or `/`. Or a fumen string or link.
   * @attr board
   */
  declare board: string | null;
  /**
   * Up to 1,000 piece letters that are dealt first. In a puzzle they are the only pieces. It may be a pattern, such as `*p7`, from
   * which each game draws its queue.
   * @attr queue
   */
  declare queue: string | null;
  /**
   * The letter of a piece that starts in hold.
   * @attr hold
   */
  declare hold: string | null;
  /**
   * What wins the game: `lines:N`, `score:N`, `garbage:N`, `t-spin:N`, `perfect-clear`, or `shape:` and board text. It replaces the mode's own. With no `mode`,
   * it makes a puzzle. Goals can be joined by `or`, and those by `then`.
   * @attr goal
   */
  declare goal: string | null;
  /**
   * From 5 to 86,400 seconds, written as `60`, `60s`, `2m` or `1:30`. The default is the mode's.
   * @attr time-limit
   */
  declare timeLimit: string | number | null;
  /**
   * A factor on the rule set's fall speed, from 0 to 20. At 0, only soft drop moves a piece down.
   * @attr gravity
   * @default 1
   */
  declare gravity: number;
  /**
   * The width of the well, from 4 to 24.
   * @attr columns
   * @default 10
   */
  declare columns: number;
  /**
   * The height of the well, from 8 to 40.
   * @attr rows
   * @default 20
   */
  declare rows: number;
  /**
   * A replay to show, with playback controls.
   * @attr replay
   */
  declare replay: string | null;
  /**
   * The colours. `auto` follows the system.
   * @attr theme
   * @default 'dark'
   */
  declare theme: Theme;
  /**
   * On-screen buttons. `auto` shows them on touch devices.
   * @attr touch-controls
   * @default 'auto'
   */
  declare touchControls: TouchControls;
  /**
   * The toolbar has a button that makes the tag fill the screen. `off` removes it.
   * @attr full-screen
   * @default true
   */
  declare fullScreen: boolean;
  /**
   * The player may pick the rules, the mode and the start level.
   * @attr menu
   * @default false
   */
  declare menu: boolean;
  /**
   * Sound starts on. It is never heard before the player acts.
   * @attr sound
   * @default false
   */
  declare sound: boolean;
  /**
   * The game starts without the ready screen. It does not take the focus.
   * @attr autostart
   * @default false
   */
  declare autostart: boolean;
  /**
   * A bot plays behind the ready screen until the visitor starts, from the page's `board`. A puzzle has none.
   * @attr attract
   * @default false
   */
  declare attract: boolean;
  /**
   * A puzzle offers Hint and Show solution. A game that used either is `assisted`.
   * @attr hints
   * @default false
   */
  declare hints: boolean;
  /**
   * Best results, settings and the game in progress are kept under this name. Without it, nothing is stored.
   * @attr storage-key
   */
  declare storageKey: string | null;
  /**
   * An http, https or relative link with `{replay}` in it. The result screen then offers to share or copy it. If the page's
   * own address fits the link, the tag shows the replay in it.
   * @attr share-url
   */
  declare shareUrl: string | null;
  /**
   * Any of the element's texts, by key, merged over those of the page's language. The attribute is JSON.
   * @attr messages
   */
  declare messages: Partial<Messages>;
  /**
   * The game takes the focus when it appears, unless the visitor has already focused something.
   * @attr autofocus
   * @default false
   */
  declare autofocus: boolean;

  /** `das`, `arr` and `dcd` in milliseconds, and the `softDrop` factor. Merged over the rule set's. */
  declare handling: Partial<Handling>;
  /** For each command, a list of `KeyboardEvent.code` values. Merged over the defaults. */
  declare keys: Partial<Keys>;
  /** Games with the same name here share their best results, whatever their seeds. A leaderboard sets it. */
  declare series: string | null;
  /** Set a `ManualClock` to run the game in a test without waiting. */
  declare clock: Clock;

  readonly #store = stores.get(this)!;

  static {
    defineAttributes(this, GAME_SETTINGS, {
      get: (game, name) => readBack(game.#store, name),
      set: (game, name, value) => game.#store.set(name, value),
    });
  }

  constructor() {
    super(new Store(new PageSettings(GAME_SETTINGS), GAME_FEATURES, soloGames));
  }
}
