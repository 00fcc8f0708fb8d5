import { isUnset, keyword, messageOf, readText, refuse, wholeNumber, type Reader } from '../../core/formats/values.js';
import type { Game } from '../../core/game/game.js';
import { OPTION_NAMES, OPTION_READERS, type Fault, type OptionName } from '../../core/game/options.js';
import { readMessages } from '../../i18n/read-messages.js';
import type { PiecePlacement } from '../../core/position/placements.js';
import { systemClock, type Clock } from '../session/clock.js';
import { readKeys } from './key-bindings.js';

const THEMES = ['dark', 'light', 'auto', 'retro', 'contrast'] as const;

export type Theme = (typeof THEMES)[number];
export type TouchControls = 'auto' | 'on' | 'off';
export type Opponent = 'bot' | 'player';
/** Given a copy of its game, it gives one of that game's `findPlacements`. */
export type OwnBot = (game: Game) => Pick<PiecePlacement, 'cells'> & Partial<PiecePlacement>;

interface Setting<T> {
  readonly read: Reader<T>;
  readonly fallback: T;
  /** An empty attribute is a value, not "not set". */
  readonly canBeBare?: boolean;
}

function setting<T>(read: Reader<T>, fallback: T, canBeBare?: boolean): Setting<T> {
  return { read, fallback, canBeBare };
}

/** CMS templates write a boolean out as a word. */
export const isOff = (value: unknown): boolean => /^\s*(false|off|no|0)\s*$/i.test(String(value));
const flag = setting((value) => !isOff(value), false, true);

function readTouchControls(value: unknown): TouchControls {
  if (isOff(value)) return 'off';
  return /^\s*(true|1)?\s*$/i.test(String(value)) ? 'on' : keyword<TouchControls>(['auto', 'on', 'off'])(value);
}

function readClock(value: unknown): Clock {
  const { now, schedule } = value as Partial<Clock>;
  return typeof now === 'function' && typeof schedule === 'function'
    ? (value as Clock)
    : refuse('expected a ManualClock');
}

function readShareUrl(value: unknown): string {
  const link = readText(value);
  // A link is judged as a browser would read it, which skips tabs and line ends, for one.
  const isWeb = /^https?:$/.test(new URL(link, 'https://relative.invalid').protocol);
  return isWeb && /\{replay\}|%7Breplay%7D/i.test(link)
    ? link
    : refuse('expected an http, https or relative link with {replay} in it');
}

function readBot(value: unknown): OwnBot {
  return typeof value === 'function' ? (value as OwnBot) : refuse('expected a function');
}

/** The settings that are read one at a time. The game's options are judged together, in the plan. */
const GAME_SETTINGS = {
  replay: setting<string | null>(String, null),
  theme: setting(keyword(THEMES), 'dark'),
  touchControls: setting(readTouchControls, 'auto', true),
  menu: flag,
  sound: flag,
  autostart: flag,
  attract: flag,
  hints: flag,
  storageKey: setting<string | null>(readText, null),
  shareUrl: setting<string | null>(readShareUrl, null),
  handling: setting(OPTION_READERS.handling, {}),
  keys: setting(readKeys, {}),
  messages: setting(readMessages, {}),
  clock: setting(readClock, systemClock),
};

const SETTINGS = {
  ...GAME_SETTINGS,
  opponent: setting(keyword<Opponent>(['bot', 'player']), 'bot'),
  botLevel: setting(wholeNumber(1, 10), 3),
  wins: setting(wholeNumber(1, 9), 2),
  bot: setting<OwnBot | null>(readBot, null),
};

type OwnName = keyof typeof SETTINGS;
export type SettingName = OwnName | OptionName;
export type GameSettingName = keyof typeof GAME_SETTINGS | OptionName;

export const GAME_SETTING_NAMES = [...new Set([...OPTION_NAMES, ...Object.keys(GAME_SETTINGS)])] as GameSettingName[];

export function attributeOf(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** What the page set through attributes and properties. */
export class PageSettings {
  readonly given: Partial<Record<SettingName, unknown>> = {};
  readonly values = Object.fromEntries(Object.entries(SETTINGS).map(([name, { fallback }]) => [name, fallback])) as {
    [Name in OwnName]: (typeof SETTINGS)[Name]['fallback'];
  };

  readonly #faults = new Map<string, Fault>();

  /** The bad `values` that their defaults stand in for. */
  get faults(): Fault[] {
    return [...this.#faults.values()];
  }

  set(name: SettingName, value: unknown): void {
    this.given[name] = value;
    if (name in SETTINGS) Object.assign(this.values, { [name]: this.#read(name as OwnName, value) });
  }

  #read(name: OwnName, value: unknown): unknown {
    const { read, fallback, canBeBare }: Setting<unknown> = SETTINGS[name];
    this.#faults.delete(name);
    try {
      return isUnset(value) && !(canBeBare && typeof value === 'string') ? fallback : read(value);
    } catch (error) {
      this.#faults.set(name, { name, value, reason: messageOf(error) });
      return fallback;
    }
  }
}
