// What the screen and the live region say of a match.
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

/** Of the round on the screen. The last one's is the match's. */
export function resultTitle(store: VersusStore): string {
  const { texts, kind } = store;
  const { winner = null } = kind.round;
  if (winner === null) return texts.get('draw');
  if (isAgainstBot(store)) return texts.get(winner === 0 ? 'win' : 'lose');
  return texts.get('winner', { name: playerName(texts, winner) });
}

/** Of the round on the screen. A review plays a copy of its round, which is known by its seed. */
export function roundName({ texts, kind }: VersusStore): string {
  const index = kind.match!.rounds.findIndex(({ options }) => options.seed === kind.round.options.seed);
  return texts.get('round', { number: index + 1 });
}

export function scoreText({ texts }: VersusStore, figures: readonly number[]): string {
  return figures.map((figure) => texts.number(figure)).join(' – ');
}
