// The format is described in docs/storage.md.
import { refuse, toJson, type Reader } from '../../core/formats/values.js';
import type { Result } from './results.js';

const VERSION = 1;
const ROOT = 'tetris-game:';
/** How many characters a site's spare records may take, under all its storage keys together. */
const SPARE_ROOM = 1_000_000;

const FAULTS = {
  full: 'Nothing more can be saved, because the storage is full.',
  blocked: 'Nothing can be saved, because the browser blocks the storage.',
  unreadable: 'Saving has stopped, because a stored record is damaged or comes from a later release.',
};

/** What a record holds beside its data. A release that does not know one of these ignores it. */
interface Notes {
  readonly savedAt?: number;
  /** A spare record may be removed to make room for another. Only the replays of results are spare. */
  readonly spare?: boolean;
  /** The id of a saved game. */
  readonly gameId?: string | null;
  /** In a history, the id of each result's game, by the slot of its replay. */
  readonly gameIds?: Readonly<Record<string, string>>;
}

interface Envelope extends Notes {
  readonly version?: unknown;
  readonly data?: unknown;
}

export function replaySlot({ date, time, score }: Result): string {
  return `replay:${date}-${time}-${score}`;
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

/**
 * The records of this version whose keys begin with `prefix`, latest first. Those that were written without a time come
 * last.
 */
function latestRecords(prefix: string): (Envelope & { item: string })[] {
  return Object.keys(localStorage)
    .filter((item) => item.startsWith(prefix))
    .map((item) => ({ ...envelopeOf(localStorage.getItem(item)), item }))
    .filter(({ version }) => version === VERSION)
    .sort((a, b) => (Number(b.savedAt) || 0) - (Number(a.savedAt) || 0));
}

/**
 * The keys of the stored replays, in the order in which to keep them: better results first, and then later ones. It
 * covers every storage key, because they share the site's quota. `newcomer` is a replay that is about to be stored.
 */
function sparesByWorth(newcomer?: string): string[] {
  const records = latestRecords(ROOT);
  const places = new Map<string, number>();
  for (const { item, data } of records) {
    const [, prefix] = /^(.*?:)history:\w+\|/.exec(item) ?? [];
    if (prefix && Array.isArray(data))
      data.forEach((result, place) => places.set(prefix + replaySlot(result ?? {}), place));
  }
  const placeOf = (item: string): number => places.get(item) ?? places.size;
  const spares = records.filter(({ spare }) => spare).map(({ item }) => item);
  return (newcomer ? [...spares, newcomer] : spares).sort((a, b) => placeOf(a) - placeOf(b));
}

function isFull(error: unknown): boolean {
  return (error as Error).name === 'QuotaExceededError';
}

/** Removes spares from the end of the list until the text fits. If it never does, they are all put back, and it throws. */
function storeMakingRoom(item: string, text: string, listSpares: () => string[], spares?: string[]): void {
  try {
    localStorage.setItem(item, text);
  } catch (error) {
    const spare = isFull(error) && (spares ??= listSpares()).pop();
    if (!spare) throw error;
    const spareText = localStorage.getItem(spare)!;
    localStorage.removeItem(spare);
    try {
      storeMakingRoom(item, text, listSpares, spares);
    } catch (again) {
      localStorage.setItem(spare, spareText);
      throw again;
    }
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

  notesOf(slot: string): Notes {
    return envelopeOf(this.#stored(slot));
  }

  /**
   * Returns whether it was stored. It does not overwrite a record that `read` refuses, since that may be from a later
   * release.
   */
  write(slot: string, read: Reader<unknown>, data: unknown, notes?: Notes): boolean {
    const text = toJson({ version: VERSION, data, ...notes });
    const old = this.#stored(slot);
    if (old !== null && old !== this.#written.get(slot) && open(old, read) === undefined) {
      this.#obstructed.add(slot);
      this.#onFault(FAULTS.unreadable);
      return false;
    }
    try {
      storeMakingRoom(this.#prefix + slot, text, sparesByWorth);
    } catch (error) {
      this.#onFault(isFull(error) ? FAULTS.full : FAULTS.blocked);
      return false;
    }
    this.#written.set(slot, text);
    return true;
  }

  /**
   * Stores the replay of a result. To make room it removes only the replays of worse results. A failure is not
   * reported.
   */
  writeSpare(slot: string, data: string): void {
    const item = this.#prefix + slot;
    const worseSpares = (): string[] => {
      const spares = sparesByWorth(item);
      return spares.slice(spares.lastIndexOf(item) + 1);
    };
    try {
      storeMakingRoom(item, toJson({ version: VERSION, data, savedAt: Date.now(), spare: true }), worseSpares);
    } catch {
      return;
    }
    let size = 0;
    for (const item of sparesByWorth()) {
      const length = localStorage.getItem(item)?.length ?? 0;
      if (size + length > SPARE_ROOM) localStorage.removeItem(item);
      else size += length;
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
