// Contests whose games last a few milliseconds, because the server refuses a game that is older than its seed.
import { createGame } from 'tetris-game-element/engine';

/** A tower of O pieces, which scores the same on every seed. */
export const TOWER = { options: { rules: 'guideline', mode: 'marathon', queue: 'O'.repeat(14) }, maxPace: 1000 };
/** One drop wins it. */
export const RACE = {
  options: { rules: 'guideline', mode: 'sprint', goal: 'lines:1', board: 'XXX....XXX', queue: 'I' },
};

/** Plays a tower to its end. Each of the `slips`, up to 60, is a soft drop that costs one point. */
export function tower(slips = 0, pause = 1) {
  return (game) => {
    for (let piece = 0; game.snapshot().status === 'playing'; piece++) {
      game.advance(pause);
      for (let row = piece * 10; row < Math.min(slips, piece * 10 + 10); row++) game.tap('soft-drop');
      game.tap('hard-drop');
    }
  };
}

export function race(time) {
  return (game) => {
    game.advance(time);
    game.tap('hard-drop');
  };
}

/** Gives what a post needs, and the result that the server should find. */
export function play(options, moves = tower()) {
  const game = createGame(options);
  moves(game);
  const { score, lines, time } = game.snapshot();
  return { seed: options.seed, replay: game.getReplay(), result: { score, lines, time } };
}

/** A tower that begins with so many moves that its post is just under the limit of 256,000 bytes. */
export function largest(game) {
  for (let move = 0; move < 191_000; move++) game.tap(move % 2 ? 'left' : 'right');
  tower()(game);
}
