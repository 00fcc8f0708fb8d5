import { findPlacements } from '../../dist/browser/engine.js';

const CLEAR_COSTS = [0, 10, 9, 6, -12]; // By the number of rows that go.
const edgesIn = (lines) => lines.flatMap((line) => line.filter((filled, i) => i > 0 && filled !== line[i - 1])).length;

function cost({ board }, { cells }) {
  const rows = [...board.toReversed(), ...Array(5).fill('..........')].map((row) => [...row].map((c) => c !== '.'));
  for (const [x, y] of cells) rows[y][x] = true;
  const kept = rows.filter((row) => row.includes(false));
  const across = edgesIn(kept.map((row) => [true, ...row, true])); // The walls count as filled,
  const upward = edgesIn(kept[0].map((_, x) => [true, ...kept.map((row) => row[x])])); // and so does the floor.
  const landing = Math.min(...cells.map(([, y]) => y));
  const clear = board.length < 10 ? CLEAR_COSTS[rows.length - kept.length] : 0;
  return across + 4 * upward + landing + clear;
}

export function myBot(game) {
  const costed = findPlacements(game).map((placement) => ({ placement, cost: cost(game.snapshot(), placement) }));
  return costed.sort((a, b) => a.cost - b.cost)[0].placement;
}
