import { dealPuzzle, solve } from 'tetris-game-element/engine';

const OPENER = 'XXXXXX..../XXXXXXX.../XXXXXXXX../XXXXXXX...';
/** Each keeps the solver busy in a way of its own. */
const HARD_PUZZLES = [
  { goal: 't-spin:3', queue: `${'SZ'.repeat(20)}T` },
  { goal: 'score:90000', queue: 'IOTSZJL'.repeat(100) },
  { goal: 'lines:390', queue: 'IOTSZJL'.repeat(142) },
  { goal: 'perfect-clear', queue: 'SZ'.repeat(500), columns: 24, rows: 40 },
];

/** Bags that reach a T-spin double from an empty well. The fourth is hard, as its first pieces cannot lie flat. */
const BAGS = ['IOTSZJL', 'LZIOSJT', 'ILOZSJT', 'TSZOIJL', 'SZOTLJI'];
const DRILLS = [
  { goal: 'shape:...JJJ..../L..ZZJS.../L...ZZSSOO/LL.IIIISOO then t-spin:2', queue: '*p7' },
  { goal: 'perfect-clear', board: OPENER, queue: '*p4' },
  { goal: 't-spin:2', queue: '*p7' },
];
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const LONG_PUZZLES = [
  { goal: 'score:800', queue: 'IOJLOSZTIJLI', rules: 'standard' },
  { goal: 'score:5000', queue: 'IOTSZJL'.repeat(5) },
  { goal: 'garbage:4', board: 'XXXX.XXXXX/XX.XXXXXXX/XXXXXXX.XX/X.XXXXXXXX', queue: 'IOTSZJLTIJ' },
];

async function solveOrThrow(options) {
  const { status } = await solve(options, { timeLimit: 60_000 });
  if (status !== 'solved') throw new Error(`${options.goal} with ${options.queue} is ${status}.`);
}

/** The processor time of `work` on each of the `cases`, which is judged by the slowest. */
async function timeEach(figure, limit, cases, work) {
  const times = [];
  for (const item of cases) {
    const began = process.cpuUsage();
    await work(item);
    times.push(process.cpuUsage(began).user / 1000);
  }
  times.sort((a, b) => a - b);
  const value = `${times[times.length >> 1].toFixed(0)} ms in the middle, ${times.at(-1).toFixed(0)} ms at most`;
  return { figure, value, target: `under ${limit} ms`, isMet: times.at(-1) < limit };
}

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
  const rows = [
    await timeEach('A T-spin double from each of five bags', 300, BAGS, (queue) =>
      solveOrThrow({ goal: 't-spin:2', queue }),
    ),
    await timeEach('Scores and garbage with 10 to 35 pieces', 1000, LONG_PUZZLES, solveOrThrow),
  ];
  for (const drill of DRILLS) {
    const figure = `Dealing ${drill.queue} for ${drill.goal.replace(/shape:\S+/, 'a shape')}`;
    rows.push(await timeEach(figure, 100, SEEDS, (seed) => dealPuzzle({ ...drill, seed })));
  }
  return [
    ...rows,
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
