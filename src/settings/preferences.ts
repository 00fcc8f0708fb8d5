import type { Handling } from '../engine/actions.js';
import { fields, isRecord, numberFrom, refuse } from '../formats/values.js';
import { OPTION_READERS } from '../game/options.js';
import { perCommand, readKeys, type Keys } from './key-bindings.js';

/** For each command, the inputs of a pad that do it, as `input/pad-inputs.ts` names them. */
export type PadBindings = Partial<Keys>;

/** What the player chose. It wins over the page's settings. */
export interface Preferences {
  readonly keys?: Partial<Keys>;
  /** By kind of pad. */
  readonly pads?: Readonly<Partial<Record<string, PadBindings>>>;
  readonly handling?: Partial<Handling>;
  readonly ghost?: boolean;
  readonly patterns?: boolean;
  readonly muted?: boolean;
  /** From 0 to 1, as is `musicVolume`. */
  readonly effectsVolume?: number;
  readonly musicVolume?: number;
}

function readBoolean(value: unknown): boolean {
  return typeof value === 'boolean' ? value : refuse('expected true or false');
}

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
  effectsVolume: numberFrom(0, 1),
  musicVolume: numberFrom(0, 1),
});
