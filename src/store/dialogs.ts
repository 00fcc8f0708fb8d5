import type { RecordedGame } from '../game/recorded-game.js';
import type { Phase } from '../session/phases.js';
import type { Session } from '../session/session.js';

/** The settings; the question whether to drop the game for a restart or for the menu; or the wait for its replay. */
export type Dialog = 'settings' | 'restart' | 'menu' | 'review';

/** What is shown on top of a phase's own screen. It goes when the phase does, or when another game is restored. */
export class Dialogs {
  open: Dialog | null = null;
  /** A fault that left the current game as it was. */
  notice: string | null = null;

  readonly #session: Session;
  #phase?: Phase;
  #game: RecordedGame | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  show(dialog: Dialog | null): void {
    this.#change(() => (this.open = dialog));
  }

  showNotice(notice: string): void {
    this.#change(() => (this.notice = notice));
  }

  closeIfOutdated(): void {
    const { phase, hasBegun, game } = this.#session;
    // The ready screen makes a new game for each change of handling, and the settings must outlast that.
    const begunGame = hasBegun ? game : null;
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
