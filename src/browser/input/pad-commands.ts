import { isHoldable, type Action } from '../../core/engine/actions.js';
import { COMMANDS, type Command } from '../../store/settings/key-bindings.js';
import type { PadBindings } from '../../store/settings/player.js';

const DROPS: readonly Command[] = ['soft-drop', 'sonic-drop', 'hard-drop'];
/**
 * The order in which presses in the same frame act. Hold comes first because it changes the piece, and drops come last.
 */
const ORDER: readonly Command[] = [
  'hold',
  ...COMMANDS.filter((command) => command !== 'hold' && !DROPS.includes(command)),
  ...DROPS,
];
/** These cannot be taken back, so a thumb that strays onto a diagonal must not set them off. */
const FINAL: readonly Command[] = ['sonic-drop', 'hard-drop', 'hold'];

/** A contact that is open for fewer milliseconds has bounced. At 60 frames a second it may miss one frame. */
const BOUNCE_TIME = 25;
/** The same for a final command, which may miss two. Nobody drops two pieces that quickly. */
const FINAL_BOUNCE_TIME = 40;
/** Milliseconds after a diagonal in which the thumb may still be lifting off it, or rocking to the other side. */
const SETTLE_TIME = 40;

/** Works out which commands the player of one pad means. A clean press counts in the frame in which it is first seen. */
export class PadCommands {
  /** The commands that are down, each with the time at which its contact was last seen closed. */
  readonly #closedAt = new Map<Command, number>();
  /** When each command's contact was last seen as part of a diagonal. */
  readonly #diagonalAt = new Map<Command, number>();

  /** Returns the commands that are down, in the order in which they are to act. `now` is in milliseconds. */
  read(bindings: PadBindings, down: readonly string[], diagonals: readonly string[], now: number): Command[] {
    for (const command of ORDER) {
      const inputs = bindings[command]?.filter((input) => down.includes(input)) ?? [];
      const closedAt = this.#closedAt.get(command);
      if (inputs.length === 0) {
        if (closedAt !== undefined && now - closedAt >= bounceTimeOf(command)) this.#closedAt.delete(command);
        continue;
      }
      const isStray = FINAL.includes(command) && inputs.every((input) => diagonals.includes(input));
      if (isStray) this.#diagonalAt.set(command, now);
      const isSettled = now - (this.#diagonalAt.get(command) ?? -Infinity) >= SETTLE_TIME;
      if (isSettled || closedAt !== undefined) this.#closedAt.set(command, now);
    }
    return ORDER.filter((command) => this.#closedAt.has(command));
  }
}

/** A move must stop at once, and some players do tap one in every other frame. */
function bounceTimeOf(command: Command): number {
  if (isHoldable(command as Action)) return -Infinity;
  return FINAL.includes(command) ? FINAL_BOUNCE_TIME : BOUNCE_TIME;
}
