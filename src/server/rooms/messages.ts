// Reads what clients send. Each reader throws at anything that an honest client would not have sent.
import { z } from 'zod';
import type { Handling } from '../../core/engine/actions.js';
import { OPTION_READERS } from '../../core/game/options.js';
import type { Hello, MovesMessage, PlayerMessage } from '../../core/online/protocol.js';
import { readName } from '../names.js';

const profile = {
  name: z.string().transform((name) => name && readName(name)),
  handling: z.looseObject({}).transform((handling): Partial<Handling> => OPTION_READERS.handling(handling)),
};

const helloSchema = z.object({
  type: z.literal('hello'),
  version: z.number(),
  key: z.string().min(16).max(200),
  roomId: z.string().max(50).optional(),
  wins: z.int().min(1).max(9),
  seed: z.string().transform(OPTION_READERS.seed).pipe(z.string().min(1)).nullable(),
  ...profile,
});

const requestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('profile'), ...profile }),
  z.object({ type: z.literal(['ready', 'away', 'back', 'leave']) }),
]);

/** Nearly every message is a list of moves, so this check does without zod, for speed. */
function isMoves(data: unknown): data is MovesMessage {
  const fits = (value: number, index: number): boolean =>
    Number.isSafeInteger(value) && value >= 0 && (index < 2 || value < 256);
  return Array.isArray(data) && data.length >= 2 && data.every(fits);
}

export function readHello(data: unknown): Hello {
  return helloSchema.parse(data);
}

export function readPlayerMessage(data: unknown): PlayerMessage {
  return isMoves(data) ? data : requestSchema.parse(data);
}
