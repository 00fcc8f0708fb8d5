import type { RecordedGame } from '../../../core/game/recorded-game.js';
import type { MatchOverDetail, RecordedRound } from '../../../core/round/round.js';
import type { Clock } from '../../../store/session/clock.js';
import type { Ability } from '../../../store/session/phases.js';
import type { Plan } from '../../../store/session/plan.js';
import { Session, type SessionOwner } from '../../../store/session/session.js';
import type { PageSettings } from '../../../store/settings/page-settings.js';
import { Contest, type Referee, type Terms } from './match.js';

/** What the session uses of its store. */
interface ContestSource {
  readonly page: PageSettings;
  readonly terms: Terms;
  readonly handling: ReturnType<Referee['handling']>;
  readonly keeper: { readonly loadedRounds: readonly RecordedRound[] };
}

/** A session whose games are contests. From the first round to the last its status is `playing`, or `paused`. */
export class VersusSession extends Session {
  readonly #store: ContestSource;
  #isTakingInput = false;
  readonly #referee: Referee = {
    handling: () => this.#store.handling,
    ownBot: () => this.#store.page.values.bot,
    isHurried: () => this.#isTakingInput,
    watch: ({ games }) => {
      games[0].on('piece-lock', (detail) => this.events.push('piece-lock', detail));
      for (const game of games) game.on('piece-lock', () => this.tell('locked'));
    },
    roundOver: (result) => this.#announce(result),
    botFailed: (message) => this.events.push('game-error', { message }),
  };

  constructor(owner: SessionOwner, store: ContestSource) {
    super(owner);
    this.#store = store;
  }

  /** `null` while the page's `replay` is shown. */
  get contest(): Contest | null {
    const driver = this.reviewed ?? this.driver;
    return driver instanceof Contest ? driver : null;
  }

  /** The one on the screen. */
  get round(): RecordedRound {
    return (this.playback?.played as RecordedRound | undefined) ?? this.contest!.round;
  }

  /** The page's `replay` is one round, which counts once it has been watched to its end. */
  get wins(): [number, number] {
    if (this.contest) return this.contest.wins;
    const { winner } = this.round;
    return [Number(winner === 0), Number(winner === 1)];
  }

  override get count(): number {
    return this.phase === 'playing' ? this.contest!.count : super.count;
  }

  override allows(ability: Ability): boolean {
    if (!super.allows(ability)) return false;
    return ability !== 'move' || !(this.count || this.contest!.isRoundOver);
  }

  override input(...input: Parameters<Session['input']>): void {
    this.#isTakingInput = true;
    try {
      super.input(...input);
    } finally {
      this.#isTakingInput = false;
    }
  }

  override configure(plan: Plan, clock: Clock): void {
    const { terms, handling } = this.#store;
    super.configure(plan.isReplay ? plan : { ...plan, id: plan.id + JSON.stringify([terms, handling]) }, clock);
  }

  /** Only the keeper restores one. */
  protected override createDriver(restored?: RecordedGame): Contest {
    const { terms, keeper } = this.#store;
    return new Contest(terms, this.#referee, restored && keeper.loadedRounds);
  }

  #announce({ winner, replay }: MatchOverDetail): void {
    const { isFinished, wins } = this.contest!;
    this.events.push('round-over', { winner, replay });
    if (isFinished) this.events.push('match-over', { winner: winner!, wins });
    else this.tell('round-ended');
  }
}
