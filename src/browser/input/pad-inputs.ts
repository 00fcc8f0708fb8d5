// A pad's inputs are named `b3` for a button, `a0-` and `a0+` for the ends of an axis, and `h9^` for a way of a hat.

const AXIS_THRESHOLD = 0.5;
/** A hat reports its eight ways as one axis from -1 to 1, clockwise from up, and a value above 1 at rest. */
const HAT_WAYS = ['^', '^>', '>', '>v', 'v', 'v<', '<', '<^'];

/** Follows one pad, and tells only of what the player has moved. */
export class PadInputs {
  /** Where each axis was first seen. Pedals, throttles and triggers rest at one end. */
  readonly #rest: readonly number[];
  /** What has been down since the pad was first seen. It may be stuck, so it counts only after a release. */
  #unmoved: string[];

  constructor(pad: Gamepad) {
    this.#rest = pad.mapping === 'standard' ? [] : [...pad.axes];
    this.#unmoved = this.#down(pad);
  }

  read(pad: Gamepad): string[] {
    const down = this.#down(pad);
    this.#unmoved = this.#unmoved.filter((input) => down.includes(input));
    return down.filter((input) => !this.#unmoved.includes(input));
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
