// What the screen and the live region say of a match.
import type { RecordedRound } from '../../../core/round/round.js';
import { playerName } from '../../../i18n/player-name.js';
import type { VersusStore } from './versus.js';

export function isAgainstBot({ kind }: VersusStore): boolean {
  return kind.match?.terms.opponent === 'bot';
}

export function seatName(store: VersusStore, seat: number): string {
  const { texts, kind } = store;
  if (kind.online) return kind.online.presenter.nameAt(seat);
  if (kind.wantsOnline && !store.session.playback && !store.session.hasBegun)
    return texts.get(seat ? 'opponent' : 'you');
  if (!isAgainstBot(store)) return playerName(texts, seat);
  if (seat === 0) return texts.get('you');
  return kind.ownBot ? texts.get('bot') : texts.get('botLevel', { number: kind.match!.terms.botLevel });
}

/** Says who won the round on the screen. The winner of the last round has won the match too. */
export function resultTitle(store: VersusStore): string {
  const { texts, kind } = store;
  const { winner = null } = kind.round;
  if (winner === null) return texts.get('draw');
  if (isAgainstBot(store)) return texts.get(winner === 0 ? 'win' : 'lose');
  return texts.get('winner', { name: playerName(texts, winner) });
}

/** By default, the name of the local round on the screen. A review plays a copy of its round, so the seed identifies it. */
export function roundName(
  { texts, kind }: VersusStore,
  round: RecordedRound = kind.round,
  rounds: readonly RecordedRound[] = kind.match!.rounds,
): string {
  const index = rounds.findIndex(({ options }) => options.seed === round.options.seed);
  return texts.get('round', { number: index + 1 });
}

export function scoreText({ texts }: VersusStore, figures: readonly number[]): string {
  return figures.map((figure) => texts.number(figure)).join(' – ');
}
