import type { Status } from './events.js';

/** What a phase may allow. A call that its phase does not allow does nothing. */
export type Ability =
  | 'start'
  | 'pause'
  | 'resume'
  | 'stop'
  | 'undo'
  | 'seek'
  | 'review'
  /** The player's buttons may go down. In a countdown that holds them into the game. */
  | 'press'
  /** The buttons move a piece. */
  | 'move'
  /** The game is the player's own and unfinished, so there is something to save, and to lose. */
  | 'save'
  /** A new plan replaces the game at once. In the other phases it waits for the next game. */
  | 'replan';

interface PhaseRow {
  /** What the page is told. */
  readonly status: Status;
  readonly allows: readonly Ability[];
}

const phases = {
  loading: { status: 'loading', allows: ['replan'] },
  /** The plan has an error, so no game can begin. */
  broken: { status: 'ready', allows: ['replan'] },

  ready: { status: 'ready', allows: ['start', 'review', 'replan'] },
  countdown: { status: 'ready', allows: ['start', 'pause', 'stop', 'press', 'replan'] },
  playing: { status: 'playing', allows: ['pause', 'stop', 'undo', 'press', 'move', 'save'] },
  paused: { status: 'paused', allows: ['resume', 'stop', 'undo', 'save'] },
  /** The countdown after a pause. To the page, the game is paused until it has run out. */
  resuming: { status: 'paused', allows: ['resume', 'pause', 'stop', 'press', 'save'] },
  over: { status: 'over', allows: ['start', 'undo', 'review'] },

  'replay-ready': { status: 'ready', allows: ['start', 'seek', 'replan'] },
  'replay-playing': { status: 'playing', allows: ['pause', 'stop', 'seek', 'replan'] },
  'replay-paused': { status: 'paused', allows: ['resume', 'stop', 'seek', 'replan'] },
  'replay-over': { status: 'over', allows: ['start', 'seek', 'replan'] },
} satisfies Record<string, PhaseRow>;

export type Phase = keyof typeof phases;

export const PHASES: Readonly<Record<Phase, PhaseRow>> = phases;
