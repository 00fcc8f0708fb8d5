// A bot at a seat. These generators yield the milliseconds of play that it waits before it acts again.
import type { Level } from '../../../ai/bot/attack/levels.js';
import { playTurn } from '../../../ai/bot/attack/turn.js';
import { isRecord, messageOf, quote, refuse } from '../../../core/formats/values.js';
import type { RecordedGame } from '../../../core/game/recorded-game.js';
import { findPlacements, type PiecePlacement } from '../../../core/position/placements.js';
import { FRAME_MS } from '../../../store/session/clock.js';
import type { OwnBot } from '../settings.js';

/** About a millisecond of thought. It is counted and not timed, so that the bot is as strong on every machine. */
const SLICES_PER_FRAME = 30;
/** Room for one whole placement. */
const DESCRIBED_LENGTH = 200;

/** It throws if the page's own bot fails. `ownBot` is asked at each piece, since a script may set it late. */
export function* playSeat(game: RecordedGame, level: Level, ownBot: () => OwnBot | null): Generator<number, never> {
  let thoughtMs = 0;
  for (;;) {
    const bot = ownBot();
    if (!game.state.falling) yield game.idleTime;
    else if (bot) yield* playOwnTurn(game, level, bot);
    // Frames spent thinking are taken off the pause before the next piece, so that the bot keeps its level's pace.
    else
      thoughtMs = yield* spreadThought(playTurn(game, { ...level, pieceMs: Math.max(1, level.pieceMs - thoughtMs) }));
  }
}

/** Lets a frame pass after each share of thought, and gives the time that this added. */
function* spreadThought(turn: Iterable<number>): Generator<number, number> {
  let slices = 0;
  for (const wait of turn) if (wait || ++slices % SLICES_PER_FRAME === 0) yield wait || FRAME_MS;
  return Math.floor(slices / SLICES_PER_FRAME) * FRAME_MS;
}

/** Its taps come all at once, so that gravity cannot spoil a route. It then waits as long as they would have taken. */
function* playOwnTurn(game: RecordedGame, level: Level, bot: OwnBot): Generator<number, void> {
  const { falling } = game.state;
  yield level.pieceMs;
  if (game.state.falling !== falling) return;
  const { actions } = requireReachable(game, ask(bot, game));
  for (const action of actions) game.tap(action);
  yield actions.length * level.tapMs;
}

function ask(bot: OwnBot, game: RecordedGame): unknown {
  try {
    return bot(game.clone());
  } catch (error) {
    console.error(error);
    refuse(`The bot threw an error: ${messageOf(error)}`);
  }
}

function requireReachable(game: RecordedGame, wanted: unknown): PiecePlacement {
  if (!isRecord(wanted) || !Array.isArray(wanted.cells)) {
    refuse(`The bot gave ${describe(wanted)}: expected one of findPlacements(game).`);
  }
  const keyOf = (cells: readonly unknown[]): string => cells.map(String).sort().join(' ');
  const key = keyOf(wanted.cells);
  const ways = findPlacements(game).filter(
    ({ type, cells, spin }) => keyOf(cells) === key && type === (wanted.type ?? type) && spin === (wanted.spin ?? spin),
  );
  // The piece in play and the one in hold may be alike.
  const way = ways.find(({ actions }) => `${actions}` === `${wanted.actions}`) ?? ways[0];
  return way ?? refuse(`The bot gave a placement that cannot be reached: ${describe(wanted)}.`);
}

/** What the bot gave, in enough detail for its author to recognise it. */
function describe(value: unknown): string {
  if (value instanceof Promise) return 'a promise';
  if (typeof value !== 'object') return quote(value);
  try {
    const text = JSON.stringify(value);
    return text.length > DESCRIBED_LENGTH ? `${text.slice(0, DESCRIBED_LENGTH)}…` : text;
  } catch {
    // It holds a cycle or a BigInt.
    return quote(value);
  }
}
