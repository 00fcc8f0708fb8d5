import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { before, it } from 'node:test';
import { describeOnEach } from './support/databases.mjs';
import { tower, TOWER } from './support/games.mjs';
import { ADMIN_TOKEN, assertRefused, bodyOf, keyOf, SIGN_IN_SECRET, startServer } from './support/server.mjs';

const SITE = 'https://example.org';
const contests = { tower: TOWER, members: { ...TOWER, signIn: true } };
const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

function sign(claims, secret = SIGN_IN_SECRET) {
  const text = `${encode({ alg: 'HS256', typ: 'JWT' })}.${encode(claims)}`;
  return `${text}.${createHmac('sha256', secret).update(text).digest('base64url')}`;
}

describeOnEach('access', (kind) => {
  let database, server, bare;
  before(async () => {
    database = await kind.create();
    server = await startServer({ database, config: { contests, origins: [SITE] } });
    bare = await startServer({ database, config: { contests }, env: { TETRIS_SIGN_IN_SECRET: undefined } });
  });

  const from = (origin) => ({ headers: { origin } });
  const allowedBy = ({ headers }) => headers.get('access-control-allow-origin');
  const signedPost = async (claims, slips) =>
    server.post('members', await server.playGame('members', tower(slips)), 'Typed', sign(claims));

  it('takes the player and the name from a sign-in', async () => {
    const exp = Math.floor(Date.now() / 1000) + 3600;
    bodyOf(await signedPost({ sub: '7', name: 'Ada', exp }, 5));
    bodyOf(await signedPost({ sub: '8', name: 'Ada' }, 9));
    const best = bodyOf(await signedPost({ sub: '7', name: 'Ada L.' }, 1));
    assert.deepEqual(await server.names('members'), ['Ada L.', 'Ada']);
    assert.equal((await server.place('members', sign({ sub: '7', name: 'Ada' }))).id, best.id);
  });

  it("takes a sign-in from a site whose clock is a little ahead, or whose users' ids are numbers", async () => {
    const iat = Math.floor(Date.now() / 1000) + 30;
    assert.equal(bodyOf(await signedPost({ sub: 7, name: 'Ada', iat }, 20)).rank, 1);
  });

  it('makes no entry without a sign-in that the site has signed', async () => {
    const claims = { sub: '7', name: 'Ada' };
    const [header, , signature] = sign({ sub: '9', name: 'Eve' }).split('.');
    const entries = await server.allEntries('members');
    const game = await server.playGame('members');
    for (const bearer of [
      undefined,
      keyOf('Ada'),
      ADMIN_TOKEN,
      sign(claims, 'another secret'),
      sign(claims, ''),
      `${header}.${encode(claims)}.${signature}`,
      `${encode({ alg: 'none', typ: 'JWT' })}.${encode(claims)}.`,
      sign({ ...claims, exp: 1_000_000_000 }),
      sign({ ...claims, exp: 0 }),
      sign({ ...claims, nbf: 9_000_000_000 }),
      sign({ name: 'Ada' }),
      sign({ sub: '', name: 'Ada' }),
      sign({ sub: '7' }),
    ]) {
      assertRefused(await server.post('members', game, 'Ada', bearer), 401, 'sign-in');
    }
    for (const secret of [SIGN_IN_SECRET, '', 'undefined']) {
      assertRefused(await bare.post('members', game, 'Ada', sign(claims, secret)), 401, 'sign-in');
    }
    assert.deepEqual(await server.allEntries('members'), entries);
    bodyOf(await server.post('members', game, 'Ada', sign(claims)));
  });

  it("does not take a player key for a member's id", async () => {
    const sub = keyOf('Member');
    const { id } = bodyOf(await server.post('tower', await server.playGame('tower'), 'Eve', sub));
    bodyOf(await server.admin('POST', 'admin/bars', { entry: id }));
    bodyOf(await signedPost({ sub, name: 'Member' }));
  });

  it('lets a listed origin read its answers and its refusals, and send a bearer', async () => {
    assert.equal(allowedBy(await server.get('contests/tower/scores', from(SITE))), SITE);
    assert.equal(allowedBy(await server.get('contests/nothing', from(SITE))), SITE);
    const asked = {
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization,content-type',
    };
    const preflight = await server.request('OPTIONS', 'contests/tower/scores', { headers: { origin: SITE, ...asked } });
    assert.equal(allowedBy(preflight), SITE);
    assert.match(preflight.headers.get('access-control-allow-headers'), /authorization/i);
    bodyOf(await server.get('contests/tower', from(new URL(server.address).origin)));
  });

  it('refuses a page on any other origin, even if its post needs no preflight', async () => {
    const { seed, replay } = await server.playGame('tower');
    for (const origin of ['http://example.org', `${SITE}:8443`, `${SITE}.example.net`, 'null']) {
      const headers = { origin, 'content-type': 'text/plain' };
      const answer = await server.request('POST', 'contests/tower/scores', {
        body: { name: 'Ada', seed, replay },
        headers,
      });
      assertRefused(answer, 403, 'origin');
      assert.equal(allowedBy(answer), null);
    }
    assert.ok(!(await server.names('tower')).includes('Ada'));
  });

  it('allows its own pages behind a proxy that rewrites Host', async () => {
    const askFrom = (site) =>
      bare.get('contests/tower', { headers: { origin: 'https://scores.example.net', 'sec-fetch-site': site } });
    bodyOf(await askFrom('same-origin'));
    assertRefused(await askFrom('same-site'), 403, 'origin');
  });

  it('allows only pages on loopback if no origin is listed', async () => {
    for (const origin of ['http://localhost:5173', 'http://127.0.0.1:8080', 'http://[::1]:3000']) {
      assert.equal(allowedBy(await bare.get('contests/tower', from(origin))), origin);
    }
    for (const origin of [SITE, 'http://localhost.example.org', 'http://127.0.0.1.example.org', 'null']) {
      assertRefused(await bare.get('contests/tower', from(origin)), 403, 'origin');
    }
  });

  /** Gives a function that makes one request for each X-Forwarded-For, and gives the statuses. */
  async function startLimited(config) {
    const limited = await startServer({ database, config: { requestsPerMinute: 2, origins: [SITE], ...config } });
    const visit = (chain) => limited.get('contests/tower', { headers: { origin: SITE, 'x-forwarded-for': chain } });
    async function statusesOf(...chains) {
      const statuses = [];
      for (const chain of chains) statuses.push((await visit(chain)).status);
      return statuses;
    }
    return { limited, visit, statusesOf };
  }

  it('limits each visitor behind a proxy, and not the proxy', async () => {
    const { limited, visit, statusesOf } = await startLimited();
    assert.deepEqual(await statusesOf('192.0.2.1', '192.0.2.1', '192.0.2.1', '192.0.2.2'), [200, 200, 429, 200]);
    // The proxy adds the real address after whatever the visitor claims.
    const refusal = await visit('192.0.2.99, 192.0.2.1');
    assertRefused(refusal, 429, 'too-many');
    assert.match(refusal.headers.get('retry-after'), /^[1-9]\d?$/);
    assert.equal(allowedBy(refusal), SITE);
    assert.match(refusal.headers.get('access-control-expose-headers'), /retry-after/i);
    // A household has a whole /64 of addresses.
    const household = ['2001:db8::1', '2001:db8:0:0:1::2', '2001:db8::3'];
    assert.deepEqual(await statusesOf(...household, '2001:db8:0:1::1'), [200, 200, 429, 200]);
    for (let count = 0; count < 3; count++) bodyOf(await limited.get('health'));
  });

  it('believes X-Forwarded-For only from its proxies', async () => {
    const { statusesOf } = await startLimited({ proxies: ['198.51.100.0/24'] });
    assert.deepEqual(await statusesOf('192.0.2.1', '192.0.2.2', '192.0.2.3'), [200, 200, 429]);
  });
});
