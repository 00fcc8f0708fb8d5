import type { Handling } from '../../core/engine/actions.js';
import type { Keys } from './key-bindings.js';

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
