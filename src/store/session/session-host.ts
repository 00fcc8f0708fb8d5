import type { OwnPlay, PlayEvent } from './play.js';

/** What a session needs of its store. */
export interface SessionHost {
  /** Runs a change, then tells whoever follows the session, and delivers its events. */
  change(job: () => void): void;
  /** Makes the play that the plan describes. */
  createPlay(): OwnPlay;
  /** It is called in the middle of a change, so it must not act on the session. */
  handlePlayEvent(event: PlayEvent): void;
}
