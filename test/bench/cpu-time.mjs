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

/** The median time of each job. They take turns, and each round begins with the next job. The first round warms up. */
export function medianTimes(jobs, rounds) {
  const times = jobs.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (let turn = 0; turn < jobs.length; turn++) {
      const job = (round + turn) % jobs.length;
      times[job].push(cpuTime(jobs[job]));
    }
  }
  return times.map((ofJob) => median(ofJob.slice(1)));
}
