import { randomName } from '../../../browser/random-name.js';
import { tryStorage } from '../../../browser/try-storage.js';
import { fields, readText, numberFrom } from '../../../core/formats/values.js';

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

function load(area: Area, record: string): Partial<Stored> | undefined {
  return tryStorage(() => readStored(JSON.parse(window[area].getItem(record)!)));
}

/**
 * Whether the ticket belongs to another tab. A tab that a page opens starts with a copy of that page's session storage.
 * A tab that crashed also finds its ticket still held, but it comes back by a reload, and not by a navigation.
 */
function isCopied({ heldBy }: Partial<Stored>): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return !!heldBy && heldBy !== performance.timeOrigin && navigation?.type === 'navigate';
}

function removeExpired(): void {
  for (const record of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
    if (Date.now() - (load('localStorage', record)?.leftAt ?? 0) > SHELF_LIFE) localStorage.removeItem(record);
  }
}

/**
 * What gets a player their seat back. It belongs to one tab, so that two tabs are two players. A tab that closes leaves
 * it behind, for the next tab of this browser that opens the same room. Without storage, it lasts as long as the page.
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
    tryStorage(removeExpired);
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
    tryStorage(() => localStorage.removeItem(this.#record));
  }

  /** The next page in this tab may have the seat. */
  putDown(): void {
    this.#write('sessionStorage', {});
  }

  /** Lets another tab have the seat, since this one may be closing. */
  leaveBehind(): void {
    this.#write('localStorage', { leftAt: Date.now() });
  }

  #write(area: Area, marks: Partial<Stored>): void {
    const { key, roomId, name } = this;
    const text = JSON.stringify({ key, roomId, name: name || undefined, ...marks });
    tryStorage(() => window[area].setItem(this.#record, text));
  }
}
