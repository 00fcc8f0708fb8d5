// Starts the programs that the tests need. None of them outlives the tests.
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

/** Only a program that hangs takes this long. */
const PATIENCE = 60_000;
const children = new Set();

process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

/** Calls `check` until it gives something, and gives that. */
export async function pollFor(check, what) {
  for (const deadline = performance.now() + PATIENCE; performance.now() < deadline; await sleep(20)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** A running program, with all that it has printed. */
export class Program {
  stdout = '';
  stderr = '';
  /** Its exit code or the signal that ended it, once it has ended. */
  ending;

  constructor(command, args, options) {
    this.child = spawn(command, args, options);
    children.add(this.child);
    for (const stream of ['stdout', 'stderr']) {
      this.child[stream].setEncoding('utf8').on('data', (text) => (this[stream] += text));
    }
    this.child.on('error', (error) => (this.stderr += error.message));
    this.child.on('close', (code, signal) => {
      children.delete(this.child);
      this.ending = { code, signal };
    });
  }

  /** Gives the match once it has printed `pattern`. Throws if it ends first. */
  printed(pattern) {
    return pollFor(() => {
      const match = pattern.exec(this.stdout) ?? pattern.exec(this.stderr);
      if (!match && this.ending) throw new Error(`${this.child.spawnfile} has ended:\n${this.stdout}${this.stderr}`);
      return match;
    }, `${this.child.spawnfile} to print ${pattern}`);
  }

  ended() {
    return pollFor(() => this.ending, `${this.child.spawnfile} to end`);
  }

  stop(signal = 'SIGTERM') {
    this.child.kill(signal);
    return this.ended();
  }
}
