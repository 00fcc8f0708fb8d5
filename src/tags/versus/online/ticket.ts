import { fields, readText, numberFrom } from '../../../core/formats/values.js';
import { randomName } from './addresses.js';

const PREFIX = 'tetris-seat ';
/** In milliseconds. The server has closed a room that nobody came back to by then. */
const SHELF_LIFE = 60 * 60 * 1000;

interface Stored {
  readonly key: string;
  readonly roomId: string;
  readonly name: string;
  readonly leftAt: number;
}

type Area = 'sessionStorage' | 'localStorage';

const readStored = fields<Stored>({ key: readText, roomId: readText, name: readText, leftAt: numberFrom(0) });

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
    const stored = load('sessionStorage', this.#record) ?? load('localStorage', this.#record);
    this.key = stored?.key ?? randomName();
    this.roomId = stored?.roomId;
    this.name = stored?.name;
    this.pickUp();
  }

  save(): void {
    this.#write('sessionStorage');
  }

  leaveBehind(): void {
    this.#write('localStorage', Date.now());
  }

  /** The page is in use again, so no other tab may have this seat. */
  pickUp(): void {
    if (load('localStorage', this.#record)?.key !== this.key) return;
    withStorage('localStorage', (storage) => storage.removeItem(this.#record));
  }

  discard(): void {
    withStorage('sessionStorage', (storage) => storage.removeItem(this.#record));
  }

  #write(area: Area, leftAt?: number): void {
    const { key, roomId, name } = this;
    const text = JSON.stringify({ key, roomId, name: name || undefined, leftAt });
    withStorage(area, (storage) => storage.setItem(this.#record, text));
  }
}
