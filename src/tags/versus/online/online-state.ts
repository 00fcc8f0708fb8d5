import type { RecordedRound, SeatNumber } from '../../../core/round/round.js';
import type { Lobby } from '../match/lobby.js';
import type { VersusStore } from '../match/versus.js';
import type { VersusSettings } from '../settings.js';
import type { OnlinePlay } from './play.js';
import type { Visit } from './visit.js';
import type { Words } from './words.js';

interface Naming {
  readonly words: Words;
  nameOf(seat: number): string;
  roundName(round: RecordedRound): string;
  verdict(winner: SeatNumber | null): { title: string; isWin: boolean };
}

/** What the screens of a room read, and what their buttons do. `Online` implements it, and explains each member. */
export interface OnlineState extends Lobby {
  readonly store: VersusStore;
  readonly page: VersusSettings;
  readonly play: OnlinePlay;
  readonly presenter: Lobby['presenter'] & Naming;
  readonly visit: Visit | null;
  readonly fault: string | null;
  readonly typedName: string;
  readonly refusedName: string | null;
  readonly isAskedToLeave: boolean;
  readonly asksName: boolean;
  readonly mayInvite: boolean;
  readonly link: string;
  show(job: () => void): void;
  invite(): void;
  rejoin(): void;
  leave(): void;
  askToLeave(): void;
  stay(): void;
  rename(typed: string): void;
}
