// A pad's inputs are named `b3` for a button, `a0-` and `a0+` for the ends of an axis, and `h9^` for a way of a hat.
import type { PadBindings } from '../../store/settings/player.js';

const AXIS_THRESHOLD = 0.5;
/** A hat reports its eight ways as one axis from -1 to 1, clockwise from up, and a value above 1 at rest. */
const HAT_WAYS = ['^', '^>', '>', '>v', 'v', 'v<', '<', '<^'];
const STANDARD_D_PAD = ['b12', 'b13', 'b14', 'b15'];

/** The number of the input's button or axis. */
export function indexOf(input: string): number {
  return parseInt(input.slice(1));
}

/** Other pads do not say which buttons are a D-pad. Its four are numbered in a row, and a player binds the moves to them. */
function guessDPad(bindings: PadBindings): (input: string) => boolean {
  const moves = [bindings.left, bindings.right, bindings['soft-drop']].flatMap((inputs) => inputs ?? []);
  return (input) => moves.every((move) => move[0] === 'b' && Math.abs(indexOf(move) - indexOf(input)) < 4);
}

/**
 * Reads one pad. It reports only the inputs that the player has moved, and not those that rest in a pressed position.
 */
export class PadInputs {
  readonly #isStandard: boolean;
  /** Where each axis was first seen. Pedals, throttles and triggers rest at one end. */
  readonly #rest: readonly number[];
  /** What has been down since the pad was first seen. It may be stuck, so it counts only after a release. */
  #unmoved: string[];

  constructor(pad: Gamepad) {
    this.#isStandard = pad.mapping === 'standard';
    this.#rest = this.#isStandard ? [] : [...pad.axes];
    this.#unmoved = this.#down(pad);
  }

  read(pad: Gamepad): string[] {
    const down = this.#down(pad);
    this.#unmoved = this.#unmoved.filter((input) => down.includes(input));
    return down.filter((input) => !this.#unmoved.includes(input));
  }

  /**
   * The inputs in `down` that are half of a diagonal: they share a D-pad, a hat or a stick with a held move to the left
   * or right.
   */
  diagonals(down: readonly string[], bindings: PadBindings): string[] {
    const { left = [], right = [] } = bindings;
    const sideways = [...left, ...right].filter((input) => down.includes(input));
    return down.filter((input) =>
      sideways.some((side) => side !== input && this.#areOneControl(side, input, bindings)),
    );
  }

  #areOneControl(first: string, second: string, bindings: PadBindings): boolean {
    const both = [first, second];
    const [low, high] = both.map(indexOf).sort((a, b) => a - b);
    if (first[0] !== second[0]) return false;
    if (first[0] === 'h') return low === high;
    if (first[0] === 'b')
      return both.every(this.#isStandard ? (input) => STANDARD_D_PAD.includes(input) : guessDPad(bindings));
    // A stick is two neighbouring axes that rest in the middle, as a wheel and its pedal do not.
    const isCentred = (axis: number): boolean => Math.abs(this.#rest[axis] ?? 0) < AXIS_THRESHOLD;
    return high === low + 1 && (this.#isStandard ? low % 2 === 0 : isCentred(low) && isCentred(high));
  }

  #down({ buttons, axes }: Gamepad): string[] {
    return [
      ...[...buttons].flatMap(({ pressed }, index) => (pressed ? `b${index}` : [])),
      ...[...axes].flatMap((value, index) => this.#readAxis(value, index)),
    ];
  }

  #readAxis(value: number, index: number): string[] {
    const rest = this.#rest[index] ?? 0;
    if (rest > 1) return [...(HAT_WAYS[Math.round((value + 1) * 3.5)] ?? '')].map((way) => `h${index}${way}`);
    const isAtRest = Math.abs(rest) > AXIS_THRESHOLD && Math.sign(rest) === Math.sign(value);
    return Math.abs(value) > AXIS_THRESHOLD && !isAtRest ? [`a${index}${value < 0 ? '-' : '+'}`] : [];
  }
}
