/** What a session says has happened to a game of the player's own. */
export type News =
  /** It waits behind the ready screen. */
  | 'prepared'
  | 'begun'
  /** It came from a replay text, and is now the current game. */
  | 'restored'
  /** The player pressed a button in it. */
  | 'played'
  | 'locked'
  | 'undone'
  | 'paused'
  /** A round of a contest is over, and another follows. */
  | 'round-ended'
  | 'ended'
  /** It was given up unfinished, for a new game. */
  | 'dropped'
  /** It made way, unfinished, for a restored game. */
  | 'shelved';
