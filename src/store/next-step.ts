/** The facts that decide what follows the ready screen. */
export interface StartFacts {
  /** Code that the game needs is on its way. */
  readonly isLoading: boolean;
  readonly isAttached: boolean;
  /** What the page or the player has asked for, and has not had yet. */
  readonly request?: 'start' | 'restore';
  /** The code that reads a replay is here. */
  readonly canRestore: boolean;
  /** Nothing would be lost if a saved game took the place of the current one. */
  readonly isUntouched: boolean;
  /** There is a storage key, and nobody has looked under it for a saved game with these options. */
  readonly mayHaveSave: boolean;
  readonly wantsAutostart: boolean;
  readonly hasBegun: boolean;
}

/** A replay that the page gave comes first, then a saved game, and then a new game if anyone wants one. */
export function nextStep(facts: StartFacts): 'wait' | 'restore' | 'begin' | 'stay' {
  const { request } = facts;
  if (request === 'restore') return facts.canRestore ? 'restore' : 'wait';
  if (facts.isLoading || !(request || facts.isAttached)) return 'wait';
  if (facts.isUntouched && facts.mayHaveSave) return 'restore';
  return !facts.hasBegun && (request || facts.wantsAutostart) ? 'begin' : 'stay';
}
