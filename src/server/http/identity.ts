import type { Context } from 'hono';
import { verify } from 'hono/jwt';
import { z } from 'zod';
import type { Contest } from '../contests/contest.js';
import { Refusal } from '../refusal.js';
import { digestOf, isSameSecret } from '../secrets.js';

export interface Secrets {
  readonly adminToken?: string;
  readonly signInSecret?: string;
}

export interface Identity {
  /** A digest of the account, or of the key that the player's browser keeps. */
  readonly player: string;
  /** The name of the account. A player who is known only by a key has none. */
  readonly name?: string;
}

const accountSchema = z.object({ sub: z.union([z.string().min(1), z.number()]), name: z.string() });

function bearerOf({ req }: Context): string | undefined {
  return /^Bearer\s+(.+)$/i.exec(req.header('authorization') ?? '')?.[1];
}

export function isOwner(context: Context, { adminToken }: Secrets): boolean {
  return !!adminToken && isSameSecret(bearerOf(context) ?? '', adminToken);
}

export function requireOwner(context: Context, secrets: Secrets): void {
  if (!secrets.adminToken) throw new Refusal('admin', 'The server has no TETRIS_ADMIN_TOKEN, so nobody can do this.');
  if (!isOwner(context, secrets)) throw new Refusal('admin', 'This needs the right admin token.');
}

async function readAccount(token: string | undefined, { signInSecret }: Secrets): Promise<Identity> {
  if (!signInSecret) throw new Refusal('sign-in', 'This contest needs a sign-in, which the server has not set up.');
  if (!token) throw new Refusal('sign-in', 'Sign in to post a game.');
  // Given as text, a secret with the word PUBLIC or PRIVATE in it would be taken for a PEM file.
  const key = { kty: 'oct', k: Buffer.from(signInSecret).toString('base64url') };
  // The site's clock may be a little ahead of ours, so a token's time of issue is not checked.
  const claims = await verify(token, key, { alg: 'HS256', iat: false }).catch(() => {
    throw new Refusal('sign-in', 'Your sign-in has expired or is not valid. Sign in again.');
  });
  const { data: account } = accountSchema.safeParse(claims);
  if (!account) throw new Refusal('sign-in', 'Your sign-in does not say who you are: it needs "sub" and "name".');
  return { player: digestOf(`account ${account.sub}`), name: account.name };
}

/** Who makes this request. It is `undefined` for a player with no key, in a contest that needs no sign-in. */
export async function identify(context: Context, contest: Contest, secrets: Secrets): Promise<Identity | undefined> {
  const bearer = bearerOf(context);
  if (contest.signIn) return readAccount(bearer, secrets);
  if (bearer === undefined) return;
  if (!/^.{16,200}$/.test(bearer)) throw new Refusal('bad-request', "A player's key needs 16 to 200 characters.");
  return { player: digestOf(`key ${bearer}`) };
}
