import { Hono, type Context, type Next } from 'hono';
import { z } from 'zod';
import type { Config } from '../config.js';
import { readName } from '../names.js';
import type { Moderation } from '../scores/moderation.js';
import { requireOwner, type Secrets } from './identity.js';
import { bodyOf, contestOf, ID, numberOf } from './requests.js';

const barSchema = z.union([z.strictObject({ name: z.string() }), z.strictObject({ entry: z.int().positive() })]);

/** The requests of the site's owner. */
export function adminRoutes(config: Config, secrets: Secrets, moderation: Moderation): Hono {
  const routes = new Hono();

  function ownerOnly(context: Context, next: Next): Promise<void> {
    requireOwner(context, secrets);
    return next();
  }

  routes.delete(`/contests/:contest/scores/${ID}`, ownerOnly, async (context) => {
    await moderation.remove(contestOf(context, config), Number(context.req.param('id')));
    return context.body(null, 204);
  });

  routes.get('/admin/contests', ownerOnly, (context) => context.json({ contests: [...config.contests.keys()] }));

  routes.get('/admin/contests/:contest/scores', ownerOnly, async (context) => {
    const typed = context.req.query('name');
    const name = typed ? readName(typed) : undefined;
    const before = numberOf(context, 'before', Number.MAX_SAFE_INTEGER);
    return context.json({ entries: await moderation.recent(contestOf(context, config), { name, before }) });
  });

  routes.get('/admin/bars', ownerOnly, async (context) => context.json({ bars: await moderation.bars() }));

  routes.post('/admin/bars', ownerOnly, async (context) => {
    const bar = await bodyOf(context, barSchema, 'a JSON object with either a name, or the id of an entry');
    return context.json(
      await ('name' in bar ? moderation.barName(readName(bar.name)) : moderation.barPlayer(bar.entry)),
    );
  });

  routes.delete(`/admin/bars/${ID}`, ownerOnly, async (context) => {
    await moderation.liftBar(Number(context.req.param('id')));
    return context.body(null, 204);
  });

  return routes;
}
