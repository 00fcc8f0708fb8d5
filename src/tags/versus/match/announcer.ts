import { labelled } from '../../../i18n/phrases.js';
import type { VersusStore } from './versus.js';
import { Announcer } from '../../../ui/controllers/announcer.js';
import { resultTitle, roundName, scoreText } from './words.js';

/** Also says how each round ends, when the next is about to begin, and which one a review shows. */
export class VersusAnnouncer extends Announcer {
  declare protected readonly store: VersusStore;

  protected override connect(signal: AbortSignal): void {
    super.connect(signal);
    const { session, kind } = this.store;
    session.events.on('round-over', () => this.#sayResult(), signal);
    let announcedRound: unknown;
    this.store.onScene(() => {
      // An online room says these things itself.
      if (!kind.match) return;
      if (session.isReviewing && kind.round.winner !== undefined)
        this.say(roundName(this.store), resultTitle(this.store));
      else if ((session.isReviewing || kind.match.count) && kind.round !== announcedRound) this.sayStart();
      announcedRound = kind.round;
    }, signal);
  }

  protected override sayStart(): void {
    if (this.store.kind.match) this.say(roundName(this.store));
  }

  protected override sayError(message: string): void {
    if (message !== this.store.kind.online?.shownError) super.sayError(message);
  }

  #sayResult(): void {
    const { store } = this;
    // A listener may have begun another match.
    if (!store.kind.match?.isRoundOver) return;
    this.say(resultTitle(store), labelled(store.texts, 'rounds', scoreText(store, store.kind.wins)));
  }
}
