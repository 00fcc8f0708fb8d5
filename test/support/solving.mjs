import assert from 'node:assert/strict';
import { createGame, solve, verifyReplay } from 'tetris-game-element/engine';

export function playMove(game, { actions }) {
  for (const action of actions) game.tap(action);
  game.advance(2100);
  return game;
}

export const reasonOf = (game) => verifyReplay(game.getReplay()).reason;

/** Gives the status, once it has seen a solution's moves reach the goal in a real game. */
export async function statusOf(options, limits) {
  const { status, moves } = await solve(options, limits);
  if (moves) assert.equal(reasonOf(moves.reduce(playMove, createGame(options))), 'goal');
  return status;
}
