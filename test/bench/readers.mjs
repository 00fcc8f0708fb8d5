// What costly texts take each reader, at its usual size and at ten times that: node test/bench/readers.mjs
import { fileURLToPath } from 'node:url';
import { READERS, refusalOf, textsFor } from '../support/readers.mjs';
import { median } from './cpu-time.mjs';

const TEXTS = Number(process.env.TEXTS ?? 40);
/** Below this many milliseconds, the ratio of two times is noise. */
const NOISE = 20;

async function timeOf({ read }, text) {
  const before = process.cpuUsage();
  await refusalOf(read, text);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Finds the slowest of the texts at this length, and gives its median time. */
async function slowest(reader, length) {
  let worst = { time: -1 };
  for (const text of textsFor(reader, length, TEXTS)) {
    const time = await timeOf(reader, text);
    if (time > worst.time) worst = { time, text };
  }
  const times = [];
  while (times.length < 3) times.push(await timeOf(reader, worst.text));
  return median(times);
}

export async function benchReaders() {
  const rows = [];
  for (const reader of READERS) {
    const usual = await slowest(reader, reader.usual);
    const tenfold = await slowest(reader, 10 * reader.usual);
    rows.push({
      figure: `${reader.name}, ${reader.usual.toLocaleString('en')} characters and ten times that`,
      value: `${usual.toFixed(1)} ms and ${tenfold.toFixed(1)} ms`,
      target: `at most 20 times, or under ${NOISE} ms`,
      isMet: tenfold < NOISE || tenfold <= 20 * usual,
    });
  }
  return rows;
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.table(await benchReaders(), ['figure', 'value', 'isMet']);
