import type { Hello, PlayerMessage } from '../../core/online/protocol.js';

/** A visitor has connected. */
export interface Arrival extends Omit<Hello, 'type' | 'version' | 'key'> {
  readonly type: 'arrival';
  readonly connection: string;
  readonly keyDigest: string;
}

/**
 * What happens to a room. `connection` is a random text that names one WebSocket, on any server, and that no client is
 * told. The first arrival's is the room's source of seeds.
 */
export type RoomEvent =
  | Arrival
  | { readonly type: 'message'; readonly connection: string; readonly message: PlayerMessage }
  | { readonly type: 'departure'; readonly connection: string }
  /** It only lets time pass. */
  | { readonly type: 'tick' };
