import { createBot, createMatch, findPlacements } from '../../dist/browser/engine.js';

const TURN_MS = 500;
const LIMIT_MS = 5 * 60_000;
const SHOWN_LENGTH = 300;

/** An error in words, with the line of my-bot.js that it came from, if it did. */
export function explain(error, line = /my-bot\.js:(\d+)/.exec(error?.stack)?.[1]) {
  return `${error instanceof Error ? error : show(error)}${line ? ` (my-bot.js, line ${line})` : ''}`;
}

function show(value) {
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' && typeof value !== 'string') return String(value);
  try {
    const text = JSON.stringify(value);
    return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;
  } catch {
    return 'an object that cannot be printed';
  }
}

/** Why an answer is none of the placements. */
function faultOf(answer) {
  if (answer === undefined) return 'It gave undefined. Is a return missing?';
  if (answer instanceof Promise) return 'It gave a promise. It must answer at once, so it cannot be async.';
  if (Array.isArray(answer)) return `It gave a list of ${answer.length}: ${show(answer)}.`;
  return `It gave ${show(answer)}${answer?.cells || answer?.actions ? ', which is not a legal move' : ''}.`;
}

/** Gives the placement that the bot picks. It throws, with the cause, if the bot fails or picks anything else. */
export function askBot(bot, game) {
  const subject = `Your bot failed at piece ${game.snapshot().pieces + 1}.`;
  let answer;
  try {
    // The bot gets a copy, so that it can try moves out.
    answer = bot(game.clone());
  } catch (error) {
    throw new Error(`${subject} It threw ${explain(error)}`, { cause: error });
  }
  const agrees = (placement, key) => answer[key] === undefined || show(answer[key]) === show(placement[key]);
  const isPicked = (placement) => Object.keys(placement).every((key) => agrees(placement, key));
  const placement = answer?.cells && findPlacements(game).find(isPicked);
  if (placement) return placement;
  throw new Error(`${subject} ${faultOf(answer)} It must return one of findPlacements(game).`);
}

/** One round with no screen: `bot` on seat 0 and ours on seat 1. `winner` is a seat, or `null` for neither. */
export async function playRound(bot, { level, seed }) {
  const match = createMatch({ seed });
  const [yours, ours] = match.games;
  const ourBot = createBot(ours, { level });
  const isOn = () => yours.snapshot().status === 'playing';
  let winner = null;
  match.on('match-over', (result) => (winner = result.winner));

  while (isOn() && yours.snapshot().time < LIMIT_MS) {
    for (const action of askBot(bot, yours).actions) yours.tap(action);
    if (isOn()) ourBot.playPiece();
    match.advance(TURN_MS);
    // Lets the page draw and answer between turns.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return { winner, time: yours.snapshot().time, replay: match.getReplay() };
}
