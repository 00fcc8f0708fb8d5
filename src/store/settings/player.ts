import { ACTIONS, type Handling } from '../../core/engine/actions.js';
import { DEFAULT_KEYS, rebind, type Keys } from './key-bindings.js';

/** For each command, the inputs of a pad that do it, as `browser/input/pad-inputs.ts` names them. */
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
  /** The on-screen buttons are shown. */
  readonly buttons?: boolean;
  readonly leftHanded?: boolean;
  readonly vibration?: boolean;
  /** The player has been shown the gestures. */
  readonly knowsGestures?: boolean;
  /** From 0 to 1, as is `musicVolume`. */
  readonly effectsVolume?: number;
  readonly musicVolume?: number;
}

/** A person at this device, with their own keys and handling. */
export class Player {
  preferences: Preferences = {};
  /** Names the record that their preferences are stored in. */
  readonly record: string;

  readonly #pageKeys: () => Partial<Keys>;
  #cache?: { ofPage: Partial<Keys>; chosen?: Partial<Keys>; keys: Keys };

  constructor(record: string, pageKeys: () => Partial<Keys>) {
    this.record = record;
    this.#pageKeys = pageKeys;
  }

  /** The keys that they have until they choose others. */
  get defaultKeys(): Keys {
    return rebind(DEFAULT_KEYS, this.#pageKeys());
  }

  /** Whether the page or the player has named any key. */
  get hasChosenKeys(): boolean {
    return Object.keys({ ...this.#pageKeys(), ...this.preferences.keys }).length > 0;
  }

  /** Every key press reads this, so it is worked out only when one of its sources has changed. */
  get keys(): Keys {
    const [ofPage, chosen] = [this.#pageKeys(), this.preferences.keys];
    if (this.#cache?.ofPage !== ofPage || this.#cache.chosen !== chosen) {
      this.#cache = { ofPage, chosen, keys: rebind(this.defaultKeys, chosen) };
    }
    return this.#cache.keys;
  }
}

/** The seat whose piece the key with this `code` moves, or -1. */
export function seatMovedBy(players: readonly Player[], code: string): number {
  return players.findIndex(({ keys }) => ACTIONS.some((action) => keys[action].includes(code)));
}
