import { findBody, readReplayText } from '../../core/formats/replay-reader.js';
import { checksum, GAME_MARK, GAME_VERSION } from '../../core/formats/replay-text.js';
import { messageOf } from '../../core/formats/values.js';
import { verifyReplay } from '../../core/game/verify.js';
import type { RefusalCode } from '../refusal.js';
import type { Contest, Result } from './contest.js';

/** A posted game, and what it must be checked against. */
export interface Claim {
  readonly contest: Contest;
  readonly seed: string;
  /** How long the seed has existed, in milliseconds. No honest game on it is longer. */
  readonly seedAge: number;
  readonly replay: string;
}

/** A game that counts, with its bare replay. */
export interface Proof {
  readonly result: Result;
  readonly replay: string;
}

/** A game that counts, or why it does not. This is plain data, because it comes from a worker thread. */
export type Verdict = Proof | { readonly code: RefusalCode; readonly message: string };

/** The replay in a text, as the game wrote it, without whatever was pasted around it. It throws if there is none. */
export function bareReplay(pasted: string): string {
  const [version, body] = findBody(pasted, GAME_MARK, GAME_VERSION);
  const text = `${GAME_MARK}${version}-${body.length}-${body}`;
  return text + checksum(text);
}

/** Plays a game again, and says whether it counts in the contest. */
export function judge({ contest, seed, seedAge, replay }: Claim): Verdict {
  try {
    const { time, assisted } = readReplayText(replay);
    // The client sets this flag itself. So it is a reason to refuse a game, but its absence proves nothing.
    if (assisted) return { code: 'assisted', message: 'The game was played with undo, the bot or "Play from here".' };
    if (time > seedAge) return { code: 'bad-replay', message: 'The game lasts longer than its seed has existed.' };
  } catch (error) {
    return { code: 'bad-replay', message: `Bad replay: ${messageOf(error)}.` };
  }

  const verification = verifyReplay(replay, { ...contest.options, seed }, { maxPace: contest.maxPace });
  if (!verification.ok) {
    return {
      code: verification.error.includes('allowed pace') ? 'too-fast' : 'bad-replay',
      message: verification.error,
    };
  }
  const { reason, snapshot } = verification;
  if (reason === null || reason === 'stopped') {
    return { code: 'unfinished', message: 'The game was not played to its end.' };
  }
  if (contest.rankedBy === 'time' && reason !== 'goal') {
    return { code: 'unfinished', message: 'A race counts only if it reaches its goal.' };
  }
  return { result: { score: snapshot.score, lines: snapshot.lines, time: snapshot.time }, replay: bareReplay(replay) };
}
