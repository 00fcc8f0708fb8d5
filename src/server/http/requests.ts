import type { Context } from 'hono';
import type { z } from 'zod';
import type { Config } from '../config.js';
import type { Contest } from '../contests/contest.js';
import { isPeriodName, periodAt } from '../contests/periods.js';
import { Refusal } from '../refusal.js';

/** Room for the replay of about ten thousand pieces. */
const MAX_BODY_BYTES = 256_000;

/** The route of an id. It has few enough digits to be a safe integer. */
export const ID = ':id{[0-9]{1,15}}';

export function contestOf({ req }: Context, { contests }: Config): Contest {
  const contest = contests.get(req.param('contest')!);
  if (!contest) throw new Refusal('no-contest', 'This server has no contest of that name.');
  return contest;
}

/** The period that the query names, or else the present one. */
export function periodOf({ req }: Context, contest: Contest): string {
  const period = req.query('period')?.trim().toLowerCase().replace('w', 'W') || periodAt(contest, Date.now());
  if (isPeriodName(period)) return period;
  throw new Refusal('bad-request', 'A period is written as 2026-12-29, 2026-W53, 2026-12 or all.');
}

/** A whole number from the query, or `undefined` if it is left out. */
export function numberOf({ req }: Context, name: string, most: number): number | undefined {
  const text = req.query(name);
  if (!text) return;
  const value = Number(text);
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new Refusal('bad-request', `The ${name} must be a whole number from 1 to ${most}.`);
}

/** Any excess is read and dropped, because a client that is cut off while it sends never sees the answer. */
async function readBody({ body }: Request): Promise<Blob> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  if (size <= MAX_BODY_BYTES) return new Blob(chunks);
  throw new Refusal('too-large', `A post may have at most ${MAX_BODY_BYTES.toLocaleString('en')} bytes.`);
}

/** `expected` completes the sentence "The body must be…". */
export async function bodyOf<Body>({ req }: Context, schema: z.ZodType<Body>, expected: string): Promise<Body> {
  const body = await readBody(req.raw);
  // Text that is not JSON gets the same answer as JSON of the wrong shape.
  const { success, data } = schema.safeParse(
    await body
      .text()
      .then(JSON.parse)
      .catch(() => undefined),
  );
  if (success) return data;
  throw new Refusal('bad-request', `The body must be ${expected}.`);
}
