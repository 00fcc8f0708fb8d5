/** Milliseconds of processor time that `work` takes. Other programs disturb this less than they do the wall clock. */
export function cpuTime(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

/** The median time of each job. They take turns, so that a busy spell hits all of them. The first round warms up. */
export function medianTimes(jobs, rounds) {
  const times = Array.from({ length: rounds + 1 }, () => jobs.map(cpuTime)).slice(1);
  return jobs.map((_, job) => median(times.map((round) => round[job])));
}
