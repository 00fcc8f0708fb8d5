// The format is described in docs/storage.md.
import { refuse, toJson, type Reader } from '../formats/values.js';

const VERSION = 1;

function parse<T>(text: string, read: Reader<T>): T {
  const { version, data } = JSON.parse(text) as { version: unknown; data: unknown };
  return version === VERSION ? read(data) : refuse('unknown version');
}

/**
 * Versioned records under one name in `localStorage`. It never throws. What it cannot read, it leaves in place. What
 * it cannot store, it keeps in memory, as it keeps everything when it has no name.
 */
export class Archive {
  readonly name: string | null;

  /** `null` stands for a record that was removed. */
  readonly #unstored = new Map<string, string | null>();
  /** What this archive last stored, which needs no checking before it is replaced. */
  readonly #written = new Map<string, string | null>();

  constructor(name: string | null) {
    this.name = name;
  }

  /** The record in storage and the one in memory, as far as they exist and can be read. */
  read<T>(slot: string, read: Reader<T>): T[] {
    return [() => this.#stored(slot), () => this.#unstored.get(slot)].flatMap((getText) => {
      try {
        const text = getText();
        return text ? [parse(text, read)] : [];
      } catch {
        return [];
      }
    });
  }

  /** `null` removes the record. */
  write(slot: string, read: Reader<unknown>, data: unknown): void {
    const text = data === null ? null : toJson({ version: VERSION, data });
    this.#unstored.set(slot, text);
    if (this.name === null) return;
    try {
      const old = this.#stored(slot);
      if (old !== null && old !== this.#written.get(slot)) parse(old, read);
      if (text === null) localStorage.removeItem(this.#key(slot));
      else localStorage.setItem(this.#key(slot), text);
      this.#written.set(slot, text);
      this.#unstored.delete(slot);
    } catch {
      // Storage is blocked or full, or holds something that is not ours to replace.
    }
  }

  #stored(slot: string): string | null {
    return this.name === null ? null : localStorage.getItem(this.#key(slot));
  }

  #key(slot: string): string {
    return `tetris-game:${this.name}:${slot}`;
  }
}
