import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { z } from 'zod';
import type { Config } from '../config.js';
import { endOfPeriod } from '../contests/periods.js';
import { readAccountName, readName } from '../names.js';
import type { Leaderboard } from '../scores/leaderboard.js';
import { identify, isOwner, type Secrets } from './identity.js';
import { bodyOf, contestOf, ID, numberOf, periodOf } from './requests.js';

const DEFAULT_LIMIT = 10;
const MAX_LIMIT = 100;

const postSchema = z.object({ name: z.string().default(''), seed: z.string(), replay: z.string() });

/** The requests of players. */
export function scoreRoutes(config: Config, secrets: Secrets, leaderboard: Leaderboard): Hono {
  const routes = new Hono().basePath('/contests/:contest');

  routes.get('/', async (context) => {
    const contest = contestOf(context, config);
    const { options, rankedBy, period, signIn } = contest;
    const periods = await leaderboard.periods(contest);
    return context.json({ options, rankedBy, period, periods, endsAt: endOfPeriod(contest, Date.now()), signIn });
  });

  routes.post('/games', (context) => {
    const contest = contestOf(context, config);
    return context.json({ options: { ...contest.options, seed: leaderboard.issueSeed(contest) } });
  });

  routes.post('/scores', async (context) => {
    const contest = contestOf(context, config);
    const { player = randomUUID(), name: accountName } = (await identify(context, contest, secrets)) ?? {};
    const post = await bodyOf(context, postSchema, 'a JSON object with the strings name, seed and replay');
    const name = accountName === undefined ? readName(post.name) : readAccountName(accountName);
    return context.json(await leaderboard.post(contest, { ...post, player, name }));
  });

  routes.get('/scores', async (context) => {
    const contest = contestOf(context, config);
    const period = periodOf(context, contest);
    const limit = numberOf(context, 'limit', MAX_LIMIT) ?? DEFAULT_LIMIT;
    return context.json({ period, entries: await leaderboard.top(contest, period, limit) });
  });

  routes.get(`/scores/${ID}`, async (context) => {
    const id = Number(context.req.param('id'));
    return context.json(await leaderboard.entry(contestOf(context, config), id, isOwner(context, secrets)));
  });

  routes.get('/place', async (context) => {
    const contest = contestOf(context, config);
    const period = periodOf(context, contest);
    const identity = await identify(context, contest, secrets);
    return context.json({ entry: identity ? await leaderboard.standing(contest, period, identity.player) : null });
  });

  return routes;
}
