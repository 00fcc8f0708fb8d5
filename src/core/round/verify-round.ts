import { blame, isUnset, messageOf } from '../formats/values.js';
import type { Snapshot } from '../game/snapshot.js';
import { requireSame } from '../game/verify.js';
import { seatOptions, type MatchOptions, type RoundOptions } from './round-options.js';
import type { SeatNumber } from './round.js';
import { readRound } from './restore-round.js';

export type MatchVerification =
  | {
      ok: true;
      options: RoundOptions;
      isOver: boolean;
      /** `null` for a draw, and while the round is not over. */
      winner: SeatNumber | null;
      snapshots: [Snapshot, Snapshot];
      assisted: boolean;
    }
  | { ok: false; error: string };

/**
 * Plays both players' inputs again, working the garbage out from them. It never throws. With `expected`, the round must
 * have had just those options: only `handling` is free, and `seed` unless it is given.
 */
export function verifyMatch(text: string, expected?: MatchOptions): MatchVerification {
  try {
    const [replay, round] = readRound(text);
    const { options } = round;
    if (expected !== undefined) {
      const [wanted] = seatOptions(expected);
      if (!isUnset(expected.seed)) requireSame('seed', options.seed, wanted.seed);
      requireSame('startLevel', options.startLevel, wanted.startLevel);
    }
    blame('replay', () => round.load(replay));
    const [first, second] = round.games;
    return {
      ok: true,
      options,
      isOver: round.winner !== undefined,
      winner: round.winner ?? null,
      snapshots: [first.snapshot(), second.snapshot()],
      assisted: replay.assisted,
    };
  } catch (error) {
    return { ok: false, error: messageOf(error) };
  }
}
