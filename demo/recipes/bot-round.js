import { createBot, createMatch } from '../../dist/browser/engine.js';

const TURN_MS = 500;
const LIMIT_MS = 5 * 60_000;

/** One round with no screen: `bot` on seat 0 and ours on seat 1. `winner` is a seat, or `null` for neither. */
export async function playRound(bot, { level, seed }) {
  const match = createMatch({ seed });
  const [yours, ours] = match.games;
  const ourBot = createBot(ours, { level });
  const isOn = () => yours.snapshot().status === 'playing';
  let winner = null;
  match.on('match-over', (result) => (winner = result.winner));

  while (isOn() && yours.snapshot().time < LIMIT_MS) {
    // The bot gets a copy, so that it can try moves out.
    const placement = bot(yours.clone());
    if (!placement?.actions) throw new Error('The bot must return one of findPlacements(game).');
    for (const action of placement.actions) yours.tap(action);
    if (isOn()) ourBot.playPiece();
    match.advance(TURN_MS);
    // Lets the page draw and answer between turns.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return { winner, time: yours.snapshot().time, replay: match.getReplay() };
}
