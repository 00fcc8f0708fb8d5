// Each reader checks and returns the data of one kind of record, or throws.
import { fields, isRecord, keyword, numberFrom, readBoolean, refuse, wholeNumber } from '../../core/formats/values.js';
import { FULL_CATALOG } from '../../core/game/catalog.js';
import { OPTION_READERS } from '../../core/game/options.js';
import { perCommand, readKeys } from '../settings/key-bindings.js';
import { SPRINT_GOALS, type MenuChoice } from '../settings/menu-choice.js';
import type { PadBindings, Preferences } from '../settings/player.js';
import type { Result } from './results.js';

/** The last moment that a `Date` can hold. */
const LAST_DATE = 8.64e15;

export function readResult(value: unknown): Result {
  const count = numberFrom(0);
  const readers = { score: count, lines: count, time: count, date: numberFrom(0, LAST_DATE) };
  const result = fields<Omit<Result, 'replay'>>(readers)(value);
  return 'score' in result && 'lines' in result && 'time' in result ? (result as Result) : refuse('incomplete');
}

export const readMenuChoice = fields<Required<Omit<MenuChoice, 'opponent' | 'botLevel'>>>({
  rules: FULL_CATALOG.readers.rules,
  mode: OPTION_READERS.mode,
  startLevel: wholeNumber(0, 30),
  goal: keyword(SPRINT_GOALS),
});

const readPadBindings = perCommand(/^[abh]\d/, 'inputs of a pad');

function readPads(value: unknown): Record<string, PadBindings> {
  if (!isRecord(value)) refuse('expected an object');
  return Object.fromEntries(Object.entries(value).map(([kind, bindings]) => [kind, readPadBindings(bindings)]));
}

export const readPreferences = fields<Required<Preferences>>({
  keys: readKeys,
  pads: readPads,
  handling: OPTION_READERS.handling,
  ghost: readBoolean,
  patterns: readBoolean,
  muted: readBoolean,
  buttons: readBoolean,
  leftHanded: readBoolean,
  vibration: readBoolean,
  knowsGestures: readBoolean,
  effectsVolume: numberFrom(0, 1),
  musicVolume: numberFrom(0, 1),
});
