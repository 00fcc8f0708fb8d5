import type { RecordedGame } from '../core/game/recorded-game.js';
import type { Phase } from './session/phases.js';
import type { Session } from './session/session.js';

/** The player may be asked whether to give up the game for one of these. */
export type DropPurpose = 'restart' | 'menu' | 'stop';

/** `review` is the wait for a replay. `reload` asks as a `DropPurpose` does. */
type Dialog = 'settings' | 'analysis' | 'review' | 'reload' | DropPurpose;

/** What is shown on top of a phase's own screen. It goes when the phase does, or when another game is restored. */
export class Dialogs {
  open: Dialog | null = null;
  /** What `review` is to show, if not the game that has just ended. */
  replay?: string;
  /** A fault that left the current game as it was. */
  notice: string | null = null;

  readonly #session: Session;
  #phase?: Phase;
  #game: RecordedGame | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  show(dialog: Dialog | null, replay?: string): void {
    this.#change(() => {
      this.open = dialog;
      this.replay = replay;
    });
  }

  showNotice(notice: string): void {
    this.#change(() => (this.notice = notice));
  }

  closeIfOutdated(): void {
    const { phase, hasBegun, playback, game } = this.#session;
    // The ready screen makes a new game for each change of handling, and the settings must outlast that.
    const begunGame = hasBegun || playback ? game : null;
    if (phase !== this.#phase || begunGame !== this.#game) this.open = this.notice = null;
    this.#phase = phase;
    this.#game = begunGame;
  }

  #change(job: () => void): void {
    this.#session.act(() => {
      this.closeIfOutdated();
      job();
    });
  }
}
