import { fixtureSync } from '@open-wc/testing';
import { ManualClock } from 'tetris-game-element/testing';
import { find, settle, textOf } from '../../support/elements.js';

/** From the end of a round to the first moment of the next, in milliseconds. */
export const INTERVAL = 3500;

export async function mountVersus(attributes = '', properties = {}) {
  const page = fixtureSync(`<div><tetris-versus ${attributes}></tetris-versus><button>After</button></div>`);
  const versus = Object.assign(page.firstElementChild, { clock: new ManualClock() }, properties);
  await versus.loaded;
  await settle();
  return versus;
}

export async function mountMatch(attributes = '', properties = {}) {
  const versus = await mountVersus(attributes, properties);
  versus.focus();
  versus.start();
  await settle();
  return versus;
}

/** Piles that seat's pieces up until it has lost the round. */
export function lose(versus, seat) {
  for (let piece = 0; piece < 30 && versus.snapshot().games[seat].status !== 'over'; piece++)
    versus.tap('hard-drop', seat);
}

export const columnOf = (versus, seat) => Math.min(...versus.snapshot().games[seat].piece.cells.map(([x]) => x));
export const columnsOf = (versus) => [columnOf(versus, 0), columnOf(versus, 1)];
export const piecesOf = (versus) => versus.snapshot().games.map(({ pieces }) => pieces);
export const scoreOf = (versus) => textOf(find(versus, '[part=stats]'));
