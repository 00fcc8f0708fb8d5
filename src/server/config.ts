import { z } from 'zod';
import { messageOf } from '../core/formats/values.js';
import type { GameOptions } from '../core/game/options.js';
import { rankingOf, type Contest } from './contests/contest.js';
import { PERIOD_LENGTHS } from './contests/periods.js';
import { trustProxies } from './http/visitors.js';

export interface Config {
  /** Without it, pages on loopback are allowed. */
  readonly origins?: readonly string[];
  readonly proxies: readonly string[];
  readonly requestsPerMinute: number;
  readonly maxRooms: number;
  readonly contests: ReadonlyMap<string, Contest>;
}

/** A timed mode keeps every honest replay short. */
const DEFAULT_CONTESTS = { default: { options: { rules: 'guideline', mode: 'ultra' } } };

/** Makes a zod transform of a function that throws on a bad value. */
function readWith<Given, Value>(read: (given: Given) => Value) {
  return (given: Given, context: z.RefinementCtx): Value => {
    try {
      return read(given);
    } catch (error) {
      context.addIssue(messageOf(error));
      return z.NEVER;
    }
  };
}

/** People paste a page's whole address, and browsers send only its origin. */
function readOrigin(address: string): string {
  if (/^\s*https?:\/\/[^*]+$/i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new Error(`expected a site's address, such as "https://example.org", not ${JSON.stringify(address)}`);
}

function readOptions(options: GameOptions): GameOptions {
  rankingOf(options);
  return options;
}

const readTimeZone = (timeZone: string): string =>
  new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;

function readProxy(address: string): string {
  trustProxies([address]);
  return address;
}

const contestSchema = z.strictObject({
  options: z.looseObject({}).transform(readWith<object, GameOptions>(readOptions)).prefault({}),
  period: z.enum(PERIOD_LENGTHS).default('all'),
  timeZone: z.string().transform(readWith(readTimeZone)).default('UTC'),
  maxPace: z.number().positive().default(10),
  signIn: z.boolean().default(false),
});

const configSchema = z.strictObject({
  origins: z.array(z.string().transform(readWith(readOrigin))).optional(),
  proxies: z.array(z.string().transform(readWith(readProxy))).default(['loopback']),
  requestsPerMinute: z.int().positive().default(120),
  maxRooms: z.int().nonnegative().default(20_000),
  contests: z
    .record(z.string().regex(/^[\w-]{1,40}$/), contestSchema, {
      error: ({ code }) => (code === 'invalid_key' ? 'a name needs 1 to 40 letters, digits, "-" or "_"' : undefined),
    })
    .prefault(DEFAULT_CONTESTS),
});

/** Checks the contents of the settings file, and fills in the defaults. The error names the first bad setting. */
export function readConfig(given: unknown): Config {
  const { data, error } = configSchema.safeParse(given);
  if (error) {
    const [{ path, message }] = error.issues;
    throw new Error(`Bad setting${path.length ? ` ${path.join('.')}` : ''}: ${message}`);
  }
  const contests = Object.entries(data.contests).map(([name, contest]): [string, Contest] => [
    name,
    { ...contest, name, rankedBy: rankingOf(contest.options) },
  ]);
  return { ...data, contests: new Map(contests) };
}
