import type { Piece, PieceType } from './piece.js';
import { seededRandom, type Random } from './random.js';
import type { RuleSet } from './rule-set.js';

/** The dealer always draws this far ahead, so the number of previews never changes the pieces. */
export const MAX_PREVIEWS = 6;

export interface Deal {
  readonly seed: string;
  /** Letters that are dealt before any random piece. */
  readonly queue: string;
  readonly hold: PieceType | null;
  /** No random pieces follow the queue. */
  readonly queueOnly: boolean;
}

/** The pieces that are not in play: those to come, and the one in hold. */
export class Dealer {
  readonly upcoming: Piece[] = [];
  held: Piece | null;

  readonly #rules: RuleSet;
  readonly #deal: Deal;
  readonly #random: Random;
  readonly #randomType: (level: number) => PieceType;
  #drawn = 0;
  #hasSwapped = false;

  constructor(rules: RuleSet, deal: Deal, level: number) {
    this.#rules = rules;
    this.#deal = deal;
    this.#random = seededRandom(deal.seed);
    this.#randomType = rules.randomizer(this.#random);
    this.held = deal.hold && rules.makePiece(deal.hold, this.#random);
    this.#drawAhead(level);
  }

  get isEmpty(): boolean {
    return !this.held && this.upcoming.length === 0;
  }

  get canSwap(): boolean {
    return !this.#hasSwapped && !this.isEmpty;
  }

  /** The letters of the queue that have not yet come into play, also those beyond the previews. */
  get rest(): PieceType[] {
    return [...this.upcoming.map(({ type }) => type), ...(this.#deal.queue.slice(this.#drawn) as Iterable<PieceType>)];
  }

  /** The piece that follows a lock. The held one comes last of all. The dealer must not be empty. */
  next(level: number): Piece {
    this.#hasSwapped = false;
    return this.#takeUpcoming(level) ?? this.#exchange(null)!;
  }

  /** Holds `piece` and gives the one that replaces it. `canSwap` must be true. */
  swap(piece: Piece, level: number): Piece {
    this.#hasSwapped = true;
    return this.#exchange(piece) ?? this.#takeUpcoming(level)!;
  }

  #exchange(piece: Piece | null): Piece | null {
    const { held } = this;
    this.held = piece;
    return held;
  }

  #takeUpcoming(level: number): Piece | undefined {
    const piece = this.upcoming.shift();
    this.#drawAhead(level);
    return piece;
  }

  #drawAhead(level: number): void {
    const { queue, queueOnly } = this.#deal;
    while (this.upcoming.length < MAX_PREVIEWS) {
      const isQueued = this.#drawn < queue.length;
      if (queueOnly && !isQueued) return;
      const type = isQueued ? (queue[this.#drawn++] as PieceType) : this.#randomType(level);
      this.upcoming.push(this.#rules.makePiece(type, this.#random));
    }
  }
}
