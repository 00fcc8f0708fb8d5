import { fileURLToPath } from 'node:url';
import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import type { Config } from '../config.js';
import { logFault } from '../log.js';
import { Refusal, REFUSAL_STATUSES, Unavailable } from '../refusal.js';
import { isAllowedOrigin } from './origins.js';
import type { Visitors } from './visitors.js';

const PAGE_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'";
/** The build puts the pages beside the server's code. */
const PAGES = fileURLToPath(new URL('public', import.meta.url));

type Environment = { Bindings: HttpBindings };

interface AppParts {
  readonly config: Config;
  readonly visitors: Visitors;
  readonly routes: readonly Hono[];
  /** It rejects if a store does not answer. */
  checkHealth(): Promise<unknown>;
}

function answerError(error: Error, context: Context<Environment>): Response {
  if (error instanceof Refusal) {
    return context.json({ error: error.message, code: error.code }, REFUSAL_STATUSES[error.code]);
  }
  // A client that hangs up in the middle of a post is no fault of the server.
  if (!context.env.incoming.errored) logFault(`${context.req.method} ${context.req.path}`, error);
  return error instanceof Unavailable
    ? context.json({ error: 'The server cannot do this just now. Try again soon.', code: 'unavailable' }, 503)
    : context.json({ error: 'The server failed.', code: 'failed' }, 500);
}

function checkOrigin({ origins }: Config): MiddlewareHandler<Environment> {
  return (context, next) => {
    if (isAllowedOrigin(context.env.incoming, origins)) return next();
    throw new Refusal('origin', 'This site may not use this server. Its owner can add it to "origins".');
  };
}

function limitRequests(visitors: Visitors): MiddlewareHandler<Environment> {
  return async (context, next) => {
    const seconds = await visitors.count(context.env.incoming);
    if (!seconds) return next();
    context.header('Retry-After', String(seconds));
    throw new Refusal('too-many', `There were too many requests from your network. Try again in ${seconds} s.`);
  };
}

const setHeaders: MiddlewareHandler = (context, next) => {
  // A chunk of the scripts has a hash of their source in its name.
  const isChunk = /^\/browser\/.*-[\da-f]{8}\.js$/.test(context.req.path);
  context.header('Cache-Control', isChunk ? 'max-age=86400' : 'no-store');
  context.header('Content-Security-Policy', PAGE_POLICY);
  context.header('X-Content-Type-Options', 'nosniff');
  return next();
};

/** Puts the routes behind the checks that all of them need, and serves the server's own pages. */
export function createApp({ config, visitors, routes, checkHealth }: AppParts): Hono<Environment> {
  const app = new Hono<Environment>();
  app.use(
    setHeaders,
    checkOrigin(config),
    cors({ origin: (origin) => origin, exposeHeaders: ['Retry-After'], maxAge: 7200 }),
  );
  // A monitor and the files of a page do not count towards a visitor's limit.
  app.get('/health', async (context) => {
    await checkHealth();
    return context.json({ status: 'ok' });
  });
  for (const path of ['/contests/*', '/admin/contests/*', '/admin/bars/*']) app.use(path, limitRequests(visitors));
  for (const group of routes) app.route('/', group);
  // The page's own links are relative, so its address must end in a slash.
  app.get('/admin', (context) => context.redirect('admin/'));
  app.get('*', serveStatic({ root: PAGES }));
  app.notFound((context) => answerError(new Refusal('not-found', 'There is nothing at this address.'), context));
  app.onError(answerError);
  return app;
}
