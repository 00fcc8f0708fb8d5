// Each job runs in a process with a small heap. The benchmark `readers` times the same texts.
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const HEAP_MB = 96;

for (const [job, title] of Object.entries({
  fuzz: 'every reader reads or refuses texts with long runs',
  garbage: 'a replay that alternates garbage and a move is verified, analysed, watched and restored',
  pieces: 'a replay with more pieces than a fumen has pages is refused',
  quiz: 'a long quiz is carried through 30,000 pages',
})) {
  test(`${title}, in a heap of ${HEAP_MB} MB`, async () => {
    const script = fileURLToPath(new URL('under-cap.mjs', import.meta.url));
    await promisify(execFile)(process.execPath, [`--max-old-space-size=${HEAP_MB}`, script, job]);
  });
}
