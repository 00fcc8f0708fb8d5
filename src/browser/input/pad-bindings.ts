import type { Command } from '../../store/settings/key-bindings.js';
import type { PadBindings, Preferences } from '../../store/settings/player.js';
import { indexOf } from './pad-inputs.js';

/** For the standard mapping. The stick never hard drops: it is too easy to brush upwards. */
const STANDARD_BINDINGS: PadBindings = {
  left: ['b14', 'a0-'],
  right: ['b15', 'a0+'],
  'soft-drop': ['b13', 'a1+'],
  'hard-drop': ['b12'],
  'rotate-cw': ['b0', 'b3'],
  'rotate-ccw': ['b1'],
  'rotate-180': ['b2'],
  hold: ['b4', 'b5', 'b6', 'b7'],
  start: ['b9'],
  undo: ['b8'],
};

/** As on an Xbox pad. */
const STANDARD_BUTTONS = 'A B X Y LB RB LT RT Back Start LS RS ↑ ↓ ← →'.split(' ');
const STANDARD_AXES = 'LS← LS→ LS↑ LS↓ RS← RS→ RS↑ RS↓'.split(' ');

/** Standard pads share their bindings. Any other numbers its inputs in a way of its own. */
function kindOf(pad: Gamepad): string {
  return pad.mapping === 'standard' ? 'standard' : pad.id;
}

/** A pad that is not standard does nothing until the player has bound it. */
export function bindingsOf(pad: Gamepad, { pads }: Preferences): PadBindings {
  return { ...(pad.mapping === 'standard' && STANDARD_BINDINGS), ...pads?.[kindOf(pad)] };
}

/** Returns the preferences with `input` as the only binding of `command`. Any other command loses that input. */
export function withBinding(pad: Gamepad, preferences: Preferences, command: Command, input: string): Preferences {
  const losers = Object.entries(bindingsOf(pad, preferences)).filter(([, inputs]) => inputs.includes(input));
  const left = Object.fromEntries(losers.map(([name, inputs]) => [name, inputs.filter((other) => other !== input)]));
  const { pads } = preferences;
  return { pads: { ...pads, [kindOf(pad)]: { ...pads?.[kindOf(pad)], ...left, [command]: [input] } } };
}

export function labelOf(pad: Gamepad, input: string): string {
  const index = indexOf(input);
  const name = input[0] === 'b' ? STANDARD_BUTTONS[index] : STANDARD_AXES[2 * index + Number(input.endsWith('+'))];
  return (pad.mapping === 'standard' && name) || input.toUpperCase();
}
