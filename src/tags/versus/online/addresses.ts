// Where a room is on the server, and how a page's address names it.
import { serverUrl } from '../../../browser/server-url.js';
import { blame, refuse } from '../../../core/formats/values.js';

const MAX_ROOM_LENGTH = 64;

/** A URL cannot have a part that is only one or two dots. */
function isRoomName(name: string): boolean {
  return name.length <= MAX_ROOM_LENGTH && !/^\.{0,2}$/.test(name);
}

/** It throws an error that names the bad setting. */
export function socketAddress(server: string, room: string, base: string): string {
  const folder = blame('server', () => {
    const url = serverUrl(server, base);
    return /^(http|ws)s?:/.test(url)
      ? url.replace(/^http/, 'ws')
      : refuse('expected an http, https or relative address');
  });
  return blame('room', () =>
    isRoomName(room)
      ? `${folder}rooms/${encodeURIComponent(room)}`
      : refuse(`expected a name of 1 to ${MAX_ROOM_LENGTH} characters`),
  );
}

/** One tag's parameter in the page's address. It holds a room's name, and never anything else. */
export class RoomParameter {
  readonly #window: Window;
  readonly #name: string;

  /** `place` counts the page's tags from 0. */
  constructor(window: Window, place: number) {
    this.#window = window;
    this.#name = place ? `tetris-room-${place + 1}` : 'tetris-room';
  }

  /** A link that is pasted into a sentence may take the punctuation after it along. */
  read(): string | null {
    const value = new URLSearchParams(this.#window.location.search).get(this.#name);
    const room = value?.trim().replace(/[.,;:!?)]+$/, '');
    return room && isRoomName(room) ? room : null;
  }

  /** The page's own parameters keep their spelling, which `URLSearchParams` would change. */
  linkTo(room: string | null): string {
    const url = new URL(this.#window.location.href);
    const others = url.search.split(/^\?|&/).filter((part) => part && part.split('=')[0] !== this.#name);
    url.search = (room ? [...others, `${this.#name}=${encodeURIComponent(room)}`] : others).join('&');
    return url.href;
  }

  write(room: string | null): void {
    const { history } = this.#window;
    try {
      history.replaceState(history.state, '', this.linkTo(room));
    } catch {
      // A sandboxed frame may not change its address. The match goes on without it.
    }
  }
}
