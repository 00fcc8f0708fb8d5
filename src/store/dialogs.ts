import type { RecordedGame } from '../core/game/recorded-game.js';
import type { Phase } from './session/phases.js';
import type { Session } from './session/session.js';

/**
 * What the player wants to give up the current game for. Each is also the name of the dialog that asks them to confirm.
 */
export type DropPurpose = 'restart' | 'menu' | 'stop';

/**
 * `review` is open while the replay player loads. `reload` asks the player to confirm a reload that would lose the
 * game.
 */
type Dialog = 'settings' | 'analysis' | 'review' | 'reload' | DropPurpose;

/**
 * The dialog or notice that lies over the current screen. It closes when the phase changes, or another game is
 * restored.
 */
export class Dialogs {
  open: Dialog | null = null;
  /** The replay that `review` will show. Without one, it shows the game that has just ended. */
  replay?: string;
  /** The message of an error that did not disturb the current game, such as a bad text given to `restore()`. */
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
    // On the ready screen each change of handling makes a new game, and that must not close the settings.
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
