import { shallowCopy } from './copy.js';
import type { Piece, PieceType } from './piece.js';
import { seededRandom, type Random } from './random.js';
import type { DealMemory, RuleSet } from './rule-set.js';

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
  upcoming: Piece[] = [];
  held: Piece | null;

  private readonly rules: RuleSet;
  private readonly deal: Deal;
  private random: Random;
  private memory: DealMemory = { pieces: [], left: 0 };
  private drawn = 0;
  private hasSwapped = false;

  constructor(rules: RuleSet, deal: Deal, level: number) {
    this.rules = rules;
    this.deal = deal;
    this.random = seededRandom(deal.seed);
    this.held = deal.hold && rules.makePiece(deal.hold, this.random);
    this.drawAhead(level);
  }

  get isEmpty(): boolean {
    return !this.held && this.upcoming.length === 0;
  }

  get canSwap(): boolean {
    return !this.hasSwapped && !this.isEmpty;
  }

  /** The letters of the queue that have not yet come into play, also those beyond the previews. */
  get rest(): PieceType[] {
    return [...this.upcoming.map(({ type }) => type), ...(this.deal.queue.slice(this.drawn) as Iterable<PieceType>)];
  }

  /** Takes the next piece, or the held one if no other is left. The dealer must not be empty. */
  next(level: number): Piece {
    this.hasSwapped = false;
    return this.takeUpcoming(level) ?? this.exchange(null)!;
  }

  /** Holds `piece` and gives the one that replaces it. `canSwap` must be true. */
  swap(piece: Piece, level: number): Piece {
    this.hasSwapped = true;
    return this.exchange(piece) ?? this.takeUpcoming(level)!;
  }

  copy(): Dealer {
    const copy = shallowCopy(this);
    copy.upcoming = this.upcoming.slice();
    copy.random = this.random.copy();
    copy.memory = { ...this.memory, pieces: this.memory.pieces.slice() };
    return copy;
  }

  private exchange(piece: Piece | null): Piece | null {
    const { held } = this;
    this.held = piece;
    return held;
  }

  private takeUpcoming(level: number): Piece | undefined {
    const piece = this.upcoming.shift();
    this.drawAhead(level);
    return piece;
  }

  private drawAhead(level: number): void {
    const { queue, queueOnly } = this.deal;
    while (this.upcoming.length < MAX_PREVIEWS) {
      const isQueued = this.drawn < queue.length;
      if (queueOnly && !isQueued) return;
      const type = isQueued ? (queue[this.drawn++] as PieceType) : this.rules.draw(this.random, this.memory, level);
      this.upcoming.push(this.rules.makePiece(type, this.random));
    }
  }
}
