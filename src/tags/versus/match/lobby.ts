// What a match needs of the code for online play, which loads on demand. `Online`, `OnlinePlay` and `Presenter` implement
// these interfaces and explain their members. Importing those classes here would make the imports run in a circle.
import type { TemplateResult, nothing } from 'lit';
import type { RecordedRound, SeatNumber } from '../../../core/round/round.js';
import type { OwnPlay } from '../../../store/session/play.js';
import type { Played } from '../../../store/session/playback.js';
import type { Request } from '../../../store/settings/key-bindings.js';
import type { Screen } from '../../../ui/screens/screens.js';

type Rendered = TemplateResult | typeof nothing;

interface LobbyPlay extends OwnPlay {
  readonly seat: SeatNumber | null;
  readonly wins: [number, number];
  inOwnOrder<T>(pair: readonly T[]): readonly T[];
  review(round: RecordedRound): Played;
}

interface LobbyPresenter {
  readonly screen: Screen | null;
  readonly score: string;
  readonly hidesKeys: boolean;
  readonly classes: Record<string, boolean>;
  nameAt(place: number): string;
  renderPanel(): Rendered;
  renderTools(): Rendered;
  renderNote(): Rendered;
}

export interface Lobby {
  readonly play: LobbyPlay;
  readonly presenter: LobbyPresenter;
  /** The last `game-error` that the room's own screen announces, in the page's language. */
  readonly shownError?: string;
  attach(signal: AbortSignal, host: HTMLElement): void;
  ready(): void;
  request(command: Request): boolean | undefined;
}
