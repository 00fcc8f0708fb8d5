import { keyword, refuse, wholeNumber } from '../../core/formats/values.js';
import type { Game } from '../../core/game/game.js';
import type { PiecePlacement } from '../../core/position/placements.js';
import { GAME_SETTINGS } from '../../store/settings/page-settings.js';
import { PageSettings, setting } from '../../store/settings/setting-table.js';

export type Opponent = 'bot' | 'player' | 'online';
/** Given a copy of its game, it gives one of that game's `findPlacements`. */
export type OwnBot = (game: Game) => Pick<PiecePlacement, 'cells'> & Partial<PiecePlacement>;

function readBot(value: unknown): OwnBot {
  return typeof value === 'function' ? (value as OwnBot) : refuse('expected a function');
}

const { seed, replay, theme, touchControls, fullScreen, menu, sound, storageKey, messages, clock } = GAME_SETTINGS;

/** Any short text. The code for online matches checks it further, so that other pages need not load those checks. */
const TEXT = storageKey;

export const VERSUS_SETTINGS = {
  // These are read as a game reads them.
  ...{ seed, replay, theme, touchControls, fullScreen, menu, sound, storageKey, messages, clock },
  opponent: setting(keyword<Opponent>(['bot', 'player', 'online']), 'bot'),
  server: TEXT,
  room: TEXT,
  playerName: TEXT,
  botLevel: setting(wholeNumber(1, 10), 3),
  wins: setting(wholeNumber(1, 9), 2),
  bot: setting<OwnBot | null>(readBot, null, 'none'),
};

export type VersusSettingName = keyof typeof VERSUS_SETTINGS;
export type VersusSettings = PageSettings<typeof GAME_SETTINGS & typeof VERSUS_SETTINGS>;

/** The store reads all of a game's settings. Those that a match lacks stay at their defaults. */
export function createSettings(): VersusSettings {
  return new PageSettings({ ...GAME_SETTINGS, ...VERSUS_SETTINGS });
}
