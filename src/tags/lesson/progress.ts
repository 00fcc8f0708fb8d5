import { tryStorage } from '../../browser/try-storage.js';

const PREFIX = 'tetris-lesson:';

const isStep = (value: unknown): value is number => Number.isInteger(value) && (value as number) > 0;

/** Storage may hold anything, so only valid step numbers are taken from it. */
function read(key: string | null): { step?: number; solved: number[] } {
  const { step, solved } = (key !== null && tryStorage(() => JSON.parse(localStorage.getItem(PREFIX + key)!))) || {};
  return { step: isStep(step) ? step : undefined, solved: Array.isArray(solved) ? solved.filter(isStep) : [] };
}

/** Where the reader is, and what they have solved. Either may be beyond the steps that the page has added so far. */
export class Progress {
  step = 1;
  readonly solved = new Set<number>();

  #key: string | null = null;

  /** Takes up what is stored under a new key. What was solved under another key stays with that one. */
  open(key: string | null): void {
    if (key === this.#key) return;
    if (this.#key !== null && key !== null) {
      this.step = 1;
      this.solved.clear();
    }
    this.#key = key;
    this.step = read(key).step ?? this.step;
    this.catchUp();
  }

  /** Adds what another tab has solved. Each tab stays at its own step. */
  catchUp(): void {
    for (const step of read(this.#key).solved) this.solved.add(step);
  }

  /** Throws if the browser does not store it. */
  save(): void {
    if (this.#key === null) return;
    this.catchUp();
    localStorage.setItem(PREFIX + this.#key, JSON.stringify({ step: this.step, solved: [...this.solved] }));
  }
}
