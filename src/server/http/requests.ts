import type { Context } from 'hono';
import type { z } from 'zod';
import type { Config } from '../config.js';
import type { Contest } from '../contests/contest.js';
import { isPeriodName, periodAt } from '../contests/periods.js';
import { Refusal } from '../refusal.js';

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

/** `expected` completes the sentence "The body must be…". */
export async function bodyOf<Body>({ req }: Context, schema: z.ZodType<Body>, expected: string): Promise<Body> {
  // Text that is not JSON gets the same answer as JSON of the wrong shape.
  const { success, data } = schema.safeParse(await req.json().catch(() => undefined));
  if (success) return data;
  throw new Refusal('bad-request', `The body must be ${expected}.`);
}
