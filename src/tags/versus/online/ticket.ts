import { fields, readText, numberFrom } from '../../../core/formats/values.js';
import { randomName } from './addresses.js';

const PREFIX = 'tetris-seat ';
/** In milliseconds. The server has closed a room that nobody came back to by then. */
const SHELF_LIFE = 60 * 60 * 1000;

interface Stored {
  readonly key: string;
  readonly roomId: string;
  readonly name: string;
  /** The `timeOrigin` of the page that is using it. */
  readonly heldBy: number;
  readonly leftAt: number;
}

type Area = 'sessionStorage' | 'localStorage';

const readStored = fields<Stored>({
  key: readText,
  roomId: readText,
  name: readText,
  heldBy: numberFrom(0),
  leftAt: numberFrom(0),
});

/** Storage may be forbidden, full or damaged. A player then keeps their seat for as long as the page stays. */
function withStorage<T>(area: Area, use: (storage: Storage) => T): T | undefined {
  try {
    return use(window[area]);
  } catch {
    return undefined;
  }
}

function load(area: Area, record: string): Partial<Stored> | undefined {
  return withStorage(area, (storage) => readStored(JSON.parse(storage.getItem(record)!)));
}

/** A tab that a page opens starts with a copy of that page's session storage. A tab that crashed comes back by a reload. */
function isCopied({ heldBy }: Partial<Stored>): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return !!heldBy && heldBy !== performance.timeOrigin && navigation?.type === 'navigate';
}

function removeExpired(storage: Storage): void {
  for (const record of Object.keys(storage).filter((name) => name.startsWith(PREFIX))) {
    if (Date.now() - (load('localStorage', record)?.leftAt ?? 0) > SHELF_LIFE) storage.removeItem(record);
  }
}

/**
 * What gets a player their seat back. It belongs to one tab, so that two tabs are two players. A tab that closes leaves
 * it behind, for the next tab of this browser that opens the same room.
 */
export class Ticket {
  readonly key: string;
  roomId?: string;
  /** As the player typed it. */
  name?: string;

  readonly #record: string;

  /** `place` tells apart the tags of one page that are in the same room. */
  constructor(address: string, place: number) {
    this.#record = `${PREFIX}${place} ${address}`;
    withStorage('localStorage', removeExpired);
    const own = load('sessionStorage', this.#record);
    const stored = own && !isCopied(own) ? own : load('localStorage', this.#record);
    this.key = stored?.key ?? randomName();
    this.roomId = stored?.roomId;
    this.name = stored?.name;
  }

  save(): void {
    this.#write('sessionStorage', { heldBy: performance.timeOrigin });
  }

  /** This page is using the seat, so no other tab may have it. */
  pickUp(): void {
    this.save();
    if (load('localStorage', this.#record)?.key !== this.key) return;
    withStorage('localStorage', (storage) => storage.removeItem(this.#record));
  }

  /** The next page in this tab may have the seat. */
  putDown(): void {
    this.#write('sessionStorage', {});
  }

  /** So may another tab, since this one may be closing. */
  leaveBehind(): void {
    this.#write('localStorage', { leftAt: Date.now() });
  }

  #write(area: Area, marks: Partial<Stored>): void {
    const { key, roomId, name } = this;
    const text = JSON.stringify({ key, roomId, name: name || undefined, ...marks });
    withStorage(area, (storage) => storage.setItem(this.#record, text));
  }
}
