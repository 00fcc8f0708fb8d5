import { blame, isUnset, messageOf } from '../formats/values.js';
import { defaultPace, requireArguments, requireHandling, requireSame, type ReplayLimits } from '../game/limits.js';
import { PaceCheck } from '../game/pace.js';
import { playToEnd } from '../game/play-inputs.js';
import type { Snapshot } from '../game/snapshot.js';
import { seatOptions, type MatchOptions, type RoundOptions } from './round-options.js';
import type { RecordedRound, SeatNumber } from './round.js';
import { loadRound, readRound } from './restore-round.js';

type MatchEndReason = 'top-out' | 'resigned' | 'time';

export type MatchVerification =
  | {
      ok: true;
      options: RoundOptions;
      isOver: boolean;
      /** `null` for a draw, and while the round is not over. */
      winner: SeatNumber | null;
      /** `null` while the round is not over. */
      reason: MatchEndReason | null;
      snapshots: [Snapshot, Snapshot];
      /** The client reports this itself, for either seat. An assisted round has no default `maxPace`. */
      assisted: boolean;
    }
  | { ok: false; error: string };

export function reasonOf({ games, winner }: RecordedRound): MatchEndReason | null {
  if (winner === undefined) return null;
  const losers = games.filter((_, seat) => seat !== winner);
  if (losers.some(({ state }) => state.endReason === 'block-out' || state.endReason === 'lock-out')) return 'top-out';
  // A round that fills its replay is drawn, like one that runs out of time.
  return winner === null ? 'time' : 'resigned';
}

/**
 * Plays both players' inputs again, working the garbage out from them. It never throws. With `expected`, the round must
 * have had just those options: any `handling` is accepted, and any `seed` if that key is left out.
 * `limits` apply to each seat.
 */
export function verifyMatch(text: string, expected?: MatchOptions, limits: ReplayLimits = {}): MatchVerification {
  try {
    const { maxPace, fixedHandling } = requireArguments(expected, limits);
    const [replay, round] = readRound(text);
    const { options } = round;
    const wanted = seatOptions(expected === undefined ? {} : expected, replay.revision);
    if (expected !== undefined) {
      if (!isUnset(expected.seed)) requireSame('seed', options.seed, wanted[0].seed);
      requireSame('startLevel', options.startLevel, wanted[0].startLevel);
    }
    const allowedPace = maxPace ?? defaultPace(expected, replay.assisted);
    const paces = round.games.map((game, seat) => {
      if (fixedHandling) requireHandling(`handling[${seat}]`, options.handling[seat], wanted[seat].handling);
      return (game.observer = new PaceCheck(allowedPace, `seat ${seat}'s pieces`));
    });
    playToEnd(loadRound(replay, round));
    for (const pace of paces) blame('replay', () => pace.finish());
    const [first, second] = round.games;
    return {
      ok: true,
      options,
      isOver: round.winner !== undefined,
      winner: round.winner ?? null,
      reason: reasonOf(round),
      snapshots: [first.snapshot(), second.snapshot()],
      assisted: replay.assisted,
    };
  } catch (error) {
    return { ok: false, error: messageOf(error) };
  }
}
