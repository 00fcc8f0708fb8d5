// What the player is told about posting, in the tag and on the game's own screens.
import type { Contest, Outcome } from '../contest.js';
import type { Dealer } from '../dealer.js';
import type { Words } from './words.js';

function describeOutcome(outcome: Outcome, { facts, isBack }: Contest, words: Words): string {
  if (outcome.kind === 'discarded') return words.get('discarded');
  const result = words.result(outcome.game, facts);
  if (outcome.kind === 'posted') return words.get('posted', { result, rank: words.number(outcome.rank) });
  const cause = words.failure(outcome.failure);
  if (outcome.kind === 'refused') return `${words.get('refused', { result })} ${cause}`;
  const kept = words.get('kept', { post: words.get('post') });
  return isBack && outcome.failure.code === 'offline' ? kept : `${cause} ${kept}`;
}

/** The best game is posted first, and the rank is always that of the best. So one success stands for them all. */
export function describeOutcomes(contest: Contest, words: Words): string[] {
  const firstPosted = contest.outcomes.find(({ kind }) => kind === 'posted');
  return contest.outcomes
    .filter((outcome) => outcome.kind !== 'posted' || outcome === firstPosted)
    .filter((outcome) => outcome.kind !== 'kept' || outcome.failure.code !== 'sign-in' || contest.needsSignIn)
    .map((outcome) => describeOutcome(outcome, contest, words));
}

/** Why the present game, or else the next one, cannot be posted. It is empty if nothing stands in the way. */
export function findWarning(contest: Contest, dealer: Dealer | null, words: Words): string {
  const isUnderWay = dealer?.game.status === 'playing' || dealer?.game.status === 'paused';
  const lacksSeed = !!dealer && !dealer.hasSeed && !!contest.dealFailure;
  if (dealer?.obstacle) {
    const mayRestart = dealer.obstacle === 'notEntered' && isUnderWay && dealer.hasSeed;
    return words.get(dealer.obstacle) + (mayRestart ? ` ${words.get('restart')}` : '');
  }
  if (lacksSeed && !isUnderWay) {
    const failure = contest.dealFailure!;
    return failure.code === 'offline' ? words.get('noSeed') : words.failure(failure);
  }
  return contest.needsSignIn ? words.get('signIn') : '';
}
