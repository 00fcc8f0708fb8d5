// The format is described in docs/storage.md.
import { refuse, toJson, type Reader } from '../../core/formats/values.js';

const VERSION = 1;
const ROOT = 'tetris-game:';
/** In characters: for one spare record, and for all that a site has, whatever their keys. */
const SPARE_ROOM = { each: 200_000, all: 1_000_000 };

const FAULTS = {
  full: 'Nothing more can be saved, because the storage is full.',
  blocked: 'Nothing can be saved, because the browser blocks the storage.',
  unreadable: 'Saving has stopped, because a stored record is damaged or comes from a later release.',
};

interface Envelope {
  readonly version?: unknown;
  readonly data?: unknown;
  readonly savedAt?: unknown;
  /** It may be removed to make room. */
  readonly spare?: unknown;
}

function envelopeOf(text: string | null): Envelope {
  try {
    return JSON.parse(text!) ?? {};
  } catch {
    return {};
  }
}

function open<T>(text: string | null, read: Reader<T>): T | undefined {
  const { version, data } = envelopeOf(text);
  try {
    return version === VERSION ? read(data) : refuse('unknown version');
  } catch {
    return undefined;
  }
}

/** The records of this version whose items begin so. Those that were written without a time come last. */
function latestRecords(prefix: string): (Envelope & { item: string })[] {
  return Object.keys(localStorage)
    .filter((item) => item.startsWith(prefix))
    .map((item) => ({ ...envelopeOf(localStorage.getItem(item)), item }))
    .filter(({ version }) => version === VERSION)
    .sort((a, b) => (Number(b.savedAt) || 0) - (Number(a.savedAt) || 0));
}

/** Of every key, because they all share the site's quota. */
function latestSpares(): string[] {
  return latestRecords(ROOT)
    .filter(({ spare }) => spare)
    .map(({ item }) => item);
}

function isFull(error: unknown): boolean {
  return (error as Error).name === 'QuotaExceededError';
}

/** Gives up spare records, the oldest first, until it fits. */
function storeMakingRoom(item: string, text: string, spares?: string[]): void {
  try {
    localStorage.setItem(item, text);
  } catch (error) {
    const oldest = isFull(error) && (spares ??= latestSpares()).pop();
    if (!oldest) throw error;
    localStorage.removeItem(oldest);
    storeMakingRoom(item, text, spares);
  }
}

/** Versioned records under one name in `localStorage`. It never throws, and what it cannot read it leaves in place. */
export class Archive {
  readonly name: string;

  readonly #onFault: (message: string) => void;
  /** What this archive last stored, which needs no checking before it is replaced. */
  readonly #written = new Map<string, string>();
  /** The slots in which an unreadable record stood in the way of a new one. */
  readonly #obstructed = new Set<string>();

  constructor(name: string, onFault: (message: string) => void) {
    this.name = name;
    this.#onFault = onFault;
  }

  read<T>(slot: string, read: Reader<T>): T | undefined {
    return open(this.#stored(slot), read);
  }

  /** Gives whether it is stored. `read` must accept the record that it replaces. */
  write(slot: string, read: Reader<unknown>, data: unknown, savedAt?: number): boolean {
    const text = toJson({ version: VERSION, data, savedAt });
    const old = this.#stored(slot);
    if (old !== null && old !== this.#written.get(slot) && open(old, read) === undefined) {
      this.#obstructed.add(slot);
      this.#onFault(FAULTS.unreadable);
      return false;
    }
    try {
      storeMakingRoom(this.#prefix + slot, text);
    } catch (error) {
      this.#onFault(isFull(error) ? FAULTS.full : FAULTS.blocked);
      return false;
    }
    this.#written.set(slot, text);
    return true;
  }

  /** For what is only nice to have. It takes no room from other records, and its loss is no fault. */
  writeSpare(slot: string, data: string): void {
    if (data.length > SPARE_ROOM.each) return;
    try {
      localStorage.setItem(this.#prefix + slot, toJson({ version: VERSION, data, savedAt: Date.now(), spare: true }));
    } catch {
      return;
    }
    let size = 0;
    for (const item of latestSpares()) {
      size += localStorage.getItem(item)?.length ?? 0;
      if (size > SPARE_ROOM.all) localStorage.removeItem(item);
    }
  }

  /** It removes a damaged record too, but never one that a later release wrote. */
  remove(slot: string): void {
    const text = this.#stored(slot);
    if (text !== null && !(Number(envelopeOf(text).version) > VERSION)) localStorage.removeItem(this.#prefix + slot);
  }

  removeObstructions(): void {
    for (const slot of this.#obstructed) this.remove(slot);
    this.#obstructed.clear();
  }

  /** The slots that match and hold a record of this version. Those that were written without a time come last. */
  latestFirst(pattern: RegExp): string[] {
    return latestRecords(this.#prefix)
      .map(({ item }) => item.slice(this.#prefix.length))
      .filter((slot) => pattern.test(slot));
  }

  get #prefix(): string {
    return `${ROOT}${this.name}:`;
  }

  #stored(slot: string): string | null {
    try {
      return localStorage.getItem(this.#prefix + slot);
    } catch {
      // The storage is blocked. That becomes a fault only when there is something to save.
      return null;
    }
  }
}
