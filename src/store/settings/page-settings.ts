import { keyword, readShortText, readText, refuse, requireLength } from '../../core/formats/values.js';
import { OPTION_NAMES, OPTION_READERS, type OptionName } from '../../core/game/options.js';
import { readMessages } from '../../i18n/read-messages.js';
import { systemClock, type Clock } from '../session/clock.js';
import { readKeys } from './key-bindings.js';
import { FLAG, isOff, setting, THEME, type PageSettings } from './setting-table.js';

export type TouchControls = 'auto' | 'on' | 'off';

const MAX_LINK_LENGTH = 10_000;

function readTouchControls(value: unknown): TouchControls {
  if (isOff(requireLength(value))) return 'off';
  return /^(true|1)?$/i.test(String(value).trim()) ? 'on' : keyword<TouchControls>(['auto', 'on', 'off'])(value);
}

function readClock(value: unknown): Clock {
  const { now, schedule } = value as Partial<Clock>;
  return typeof now === 'function' && typeof schedule === 'function'
    ? (value as Clock)
    : refuse('expected a ManualClock');
}

function readShareUrl(value: unknown): string {
  const link = readText(requireLength(value, MAX_LINK_LENGTH));
  // A link is judged as a browser would read it, which skips tabs and line ends, for one.
  const isWeb = /^https?:$/.test(new URL(link, 'https://relative.invalid').protocol);
  return isWeb && /\{replay\}|%7Breplay%7D/i.test(link)
    ? link
    : refuse('expected an http, https or relative link with {replay} in it');
}

/** A game's options depend on each other, so they are kept as they are given, and the planner judges them together. */
const OPTION = setting<unknown>((value) => value, null);

export const GAME_SETTINGS = {
  ...(Object.fromEntries(OPTION_NAMES.map((name) => [name, OPTION])) as Record<OptionName, typeof OPTION>),
  handling: setting(OPTION_READERS.handling, {}, 'none'),
  replay: setting<string | null>(String, null),
  theme: THEME,
  touchControls: setting(readTouchControls, 'auto', 'bare'),
  menu: FLAG,
  sound: FLAG,
  autostart: FLAG,
  autofocus: FLAG,
  attract: FLAG,
  hints: FLAG,
  fullScreen: { ...FLAG, fallback: true },
  storageKey: setting<string | null>(readShortText, null),
  shareUrl: setting<string | null>(readShareUrl, null),
  keys: setting(readKeys, {}, 'none'),
  messages: setting(readMessages, {}),
  series: setting<string | null>(readText, null, 'none'),
  clock: setting(readClock, systemClock, 'none'),
};

export type GameSettingName = keyof typeof GAME_SETTINGS;
export type GameSettings = PageSettings<typeof GAME_SETTINGS>;
