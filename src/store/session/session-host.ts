import type { OwnPlay, PlayEvent } from './play.js';

/** What a session needs of its store. */
export interface SessionHost {
  /** Time passes only on a page, and the bot behind the ready screen plays only while it is in view. */
  readonly environment: { readonly isAttached: boolean; readonly isInView: boolean };
  /** Runs a change, then tells whoever follows the session, and delivers its events. */
  change(job: () => void): void;
  /** Makes the play that the plan describes. */
  createPlay(): OwnPlay;
  /** It is called in the middle of a change, so it must not act on the session. */
  handlePlayEvent(event: PlayEvent): void;
}
