import { solve } from 'tetris-game-element/engine';

const OPENER = 'XXXXXX..../XXXXXXX.../XXXXXXXX../XXXXXXX...';
/** Each keeps the solver busy in a way of its own. */
const HARD_PUZZLES = [
  { goal: 't-spin:3', queue: `${'SZ'.repeat(20)}T` },
  { goal: 'score:90000', queue: 'IOTSZJL'.repeat(100) },
  { goal: 'lines:390', queue: 'IOTSZJL'.repeat(142) },
  { goal: 'perfect-clear', queue: 'SZ'.repeat(500), columns: 24, rows: 40 },
];

function ordersOf(types, length) {
  if (length === 0) return [''];
  return [...types].flatMap((type) => ordersOf(types.replace(type, ''), length - 1).map((rest) => type + rest));
}

async function timeForOpener() {
  const began = process.cpuUsage();
  for (const queue of ordersOf('IOTSZJL', 4))
    await solve({ rules: 'standard', goal: 'perfect-clear', board: OPENER, queue });
  return process.cpuUsage(began).user / 1000;
}

/** The longest that other work had to wait, in milliseconds. */
async function longestWait(options) {
  let [last, longest] = [performance.now(), 0];
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  await solve(options, { timeLimit: 2000 });
  clearInterval(timer);
  return longest;
}

export async function benchSolver() {
  await timeForOpener();
  const time = await timeForOpener();
  let wait = 0;
  for (const options of HARD_PUZZLES) wait = Math.max(wait, await longestWait(options));
  return [
    {
      figure: 'Deciding the 840 orders after the opener',
      value: `${time.toFixed(0)} ms`,
      target: 'under 1,000 ms',
      isMet: time < 1000,
    },
    {
      figure: 'Longest wait for other work, on four hard puzzles',
      value: `${wait.toFixed(1)} ms`,
      target: 'under 16.7 ms',
      isMet: wait < 16.7,
    },
  ];
}
