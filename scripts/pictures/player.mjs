// Plays the game or the match on a page, so that a picture shows a real position.
import { createBot, createGame, findPlacements } from 'tetris-game-element/engine';

/** The taps with which the bot would place the current piece of a snapshot. */
function chooseActions({ board, piece, hold, next }) {
  const game = createGame({ seed: 'pictures', board: board.join('/'), queue: [piece.type, ...next].join(''), hold });
  const placements = findPlacements(game);
  let chosen;
  game.on('piece-lock', ({ cells }) => (chosen = cells.toSorted().join()));
  createBot(game, { level: 5 }).playPiece();
  return placements.find(({ cells }) => cells.toSorted().join() === chosen).actions;
}

export function advance(tag, ms) {
  return tag.evaluate((element, ms) => element.clock.advance(ms), ms);
}

/** Starts a game whose time passes only in `advance`. */
export function start(tag) {
  return tag.evaluate(async (element) => {
    const { ManualClock } = await import('/tetris-game/testing.js');
    element.clock = new ManualClock();
    element.start();
    element.focus();
  });
}

/** Places that many pieces, with `pause` milliseconds after each. In a match it plays for the first player. */
export async function play(tag, pieces, pause = 700) {
  for (let count = 0; count < pieces; count++) {
    const snapshot = await tag.evaluate((element) => element.snapshot());
    const actions = chooseActions(snapshot.games?.[0] ?? snapshot);
    await tag.evaluate((element, actions) => actions.forEach((action) => element.tap(action)), actions);
    await advance(tag, pause);
  }
}
