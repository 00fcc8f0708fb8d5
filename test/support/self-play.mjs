// Matches between bots. Their levels, weights and paces are not exported by the package, so this bundles the source.
import { importSources } from './bundled-source.mjs';

const source = await importSources(
  'entries/engine',
  'core/engine/random',
  'ai/bot/attack/levels',
  'ai/bot/attack/turn',
  'ai/bot/attack/weights',
);

export const { LEVELS, FIERCE, findPlacements, seededRandom } = source;

function* keepPlaying(game, level) {
  for (;;) yield* source.playTurn(game, level);
}

/**
 * Each of the two `levels` plays at its pace. In place of a level it takes a generator function, which is given its game and
 * yields the milliseconds that it waits. After `maxTime` milliseconds of game time, `winner` is `null`.
 */
export function playMatch(seed, levels, maxTime) {
  const match = source.createMatch({ seed });
  const attacks = [0, 0];
  const players = match.games.map((game, seat) => {
    game.on('line-clear', ({ attack }) => (attacks[seat] += attack));
    const level = levels[seat];
    return { steps: typeof level === 'function' ? level(game) : keepPlaying(game, level), due: 0 };
  });
  while (match.winner === undefined && match.time < maxTime) {
    const player = players[players[1].due < players[0].due ? 1 : 0];
    if (player.due > match.time) match.advance(player.due - match.time);
    player.due += player.steps.next().value;
  }
  return { winner: match.winner ?? null, attacks, time: match.time };
}
