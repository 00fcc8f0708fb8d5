import { readInputs } from '../../core/formats/input-log.js';
import { blame, isRecord, isUnset, quote, refuse, wholeNumber } from '../../core/formats/values.js';
import { requireRecorded } from '../../core/game/require-recorded.js';
import type { Game } from '../../core/game/game.js';
import type { RecordedGame } from '../../core/game/recorded-game.js';
import { readReplay } from '../../core/game/restore.js';
import { Seat } from '../../core/round/seat.js';
import { searchPositionOf } from '../../core/position/search-position.js';
import { LEVELS, type Level } from './attack/levels.js';
import { playTurn } from './attack/turn.js';
import { playByFrames } from './frames.js';
import { planPiece } from './plan.js';

/** Milliseconds between tries at a hard drop that the game ignored. */
const RETRY_DELAY = 50;

/** A player that sees what a person sees and presses the same buttons. */
export interface Bot {
  /**
   * Locks one piece, then lets any cleared rows leave so that the next is in play. It releases any held button and marks
   * the game as `assisted`. On a game that is over it does nothing. It lets no time pass in a match.
   */
  playPiece(): void;
}

/** What `createBot` takes. */
export interface BotOptions {
  /** From 1 to 10. With a level the bot plays for attack and survival, and without one for lines. */
  level?: number | null;
}

/** `game` comes from `createGame`, `restoreGame` or a match. Anything else throws, and so does a bad option. */
export function createBot(game: Game, options?: BotOptions): Bot {
  const recorded = requireRecorded(game);
  // `games.map(createBot)` passes an index and the list, which are not options.
  const level = arguments.length > 2 ? undefined : readLevel(options);
  return { playPiece: () => (recorded === game ? playPiece(recorded, level) : playThroughCopy(game, level)) };
}

function readLevel(options: unknown): Level | undefined {
  if (isUnset(options)) return undefined;
  if (!isRecord(options)) refuse(`Bad options ${quote(options)}: expected an object, such as { level: 5 }.`);
  const unknown = Object.keys(options).find((name) => name !== 'level');
  if (unknown) refuse(`Unknown option ${quote(unknown)}: expected level.`);
  if (isUnset(options.level)) return undefined;
  return LEVELS[blame(`level ${quote(options.level)}`, () => wholeNumber(1, LEVELS.length)(options.level)) - 1];
}

/** A game of another script can only be reached through its public methods. So the bot plays a copy, and repeats that. */
function playThroughCopy(game: Game, level?: Level): void {
  const copy = requireRecorded(game);
  const start = copy.moment.log;
  playPiece(copy, level);
  const advanceTo = (time: number): void => {
    const wait = time - game.snapshot().time;
    if (wait > 0) game.advance(wait);
  };
  for (const input of readInputs(readReplay(copy.getReplay()).inputs, start)) {
    advanceTo(input.time);
    if ('action' in input && input.gesture !== 'charge') game[input.gesture](input.action);
  }
  advanceTo(copy.time);
  Object.assign(game, { assisted: copy.assisted });
}

function playPiece(game: RecordedGame, level?: Level): void {
  const { state } = game;
  if (state.endReason) return;
  const { pieces } = state.scorer;
  // Any step may end the turn: the piece can lock by itself, and a listener can stop the game or undo.
  const isTurnOver = (): boolean => game.state !== state || state.endReason !== null || state.scorer.pieces !== pieces;

  game.assisted = true;
  game.releaseAll();
  // Gravity brings the piece into view. A soft drop would be quicker, but an infinite one goes to the floor.
  while (!isTurnOver() && !state.falling?.isSteerable) game.advance(game.idleTime);
  if (!isTurnOver() && needsBlindSwap(game)) game.tap('hold');
  if (!state.actsAtOnce && !isTurnOver()) {
    for (const wait of playByFrames(game, 0)) game.advance(wait);
  } else if (level && !isTurnOver()) {
    for (const turn = playTurn(game, level); !turn.next().done;);
  } else if (!isTurnOver()) {
    for (const action of planPiece(game)) if (!isTurnOver()) game.tap(action);
  }
  // Only its match can give a seat time, so a piece whose hard drop was ignored is left to fall.
  if (game instanceof Seat) return;
  // A hard drop is ignored just after an automatic lock. The piece waits that out where it was meant to land.
  while (!isTurnOver()) {
    game.tap('sonic-drop');
    if (!isTurnOver()) game.advance(Math.min(RETRY_DELAY, game.idleTime));
    if (!isTurnOver()) game.tap('hard-drop');
  }
  game.finishClearing();
}

/** A plan swaps only for a piece that it can see, so without previews an empty hold would stay empty for good. */
function needsBlindSwap(game: RecordedGame): boolean {
  const { canSwap, held, previews } = searchPositionOf(game.state);
  return canSwap && !held && previews.length === 0;
}
