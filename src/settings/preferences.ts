import type { Handling } from '../engine/actions.js';
import { fields, numberFrom, refuse } from '../formats/values.js';
import { OPTION_READERS } from '../game/options.js';
import { readKeys, type Keys } from './key-bindings.js';

/** What the player chose. It wins over the page's settings. */
export interface Preferences {
  readonly keys?: Partial<Keys>;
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

export const readPreferences = fields<Required<Preferences>>({
  keys: readKeys,
  handling: OPTION_READERS.handling,
  ghost: readBoolean,
  patterns: readBoolean,
  muted: readBoolean,
  effectsVolume: numberFrom(0, 1),
  musicVolume: numberFrom(0, 1),
});
