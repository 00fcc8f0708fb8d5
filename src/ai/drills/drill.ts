import { readPattern, type Pattern } from '../../core/formats/queue-pattern.js';
import { describeFault, isUnset, messageOf, refuse } from '../../core/formats/values.js';
import { requireNames } from '../../core/game/catalog.js';
import { OPTION_NAMES, type GameOptions } from '../../core/game/options.js';
import { RecordedGame } from '../../core/game/recorded-game.js';
import { createPuzzle } from '../solver/solve.js';

/** A puzzle whose queue is a pattern. */
export interface Drill {
  readonly pattern: Pattern;
  /** The caller's seed, or else a random one. */
  readonly seed: string;
  gameWith(queue: string): RecordedGame;
}

export function refuseQueue(value: unknown, reason: string): never {
  refuse(describeFault({ name: 'queue', value, reason }));
}

/** Options that are bad, or are not a puzzle's, throw an error that names the cause. */
export function readDrill(given: GameOptions): Drill {
  requireNames(given as unknown, OPTION_NAMES);
  const value = given.queue;
  // The other options come first, as the rules say which letters there are.
  const { options, ruleSet } = createPuzzle({ ...given, queue: isUnset(value) ? null : 'I' });
  const gameWith = (queue: string): RecordedGame => new RecordedGame({ ...options, queue: queue || null }, ruleSet);
  let pattern: Pattern;
  try {
    pattern = readPattern(value ?? '', ruleSet.rules.pieceTypes);
  } catch (error) {
    refuseQueue(value, messageOf(error));
  }
  // A text of only commas counts as no queue, which throws unless there is a piece in hold.
  if (pattern.length === 0) createPuzzle({ ...given, queue: null });
  return { pattern, seed: options.seed, gameWith };
}
