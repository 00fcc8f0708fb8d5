// The showcase as `npm start` serves it, with a server on a temporary database.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { after, afterEach, before, describe, it } from 'node:test';
import { serveShowcase } from '../../../demo/serve.mjs';
import { PHONE, startSite } from '../../support/pages.mjs';
import { ADMIN_TOKEN, startTestServer } from '../../support/server.mjs';
import { playOnline } from './invitation.mjs';
import { assertHealthy, HOSTILE_TEXT } from './page-checks.mjs';

let site, server, showcase, origin;
before(async () => {
  // A test drops its pieces faster than a person could.
  const config = { contests: { default: { options: { rules: 'guideline', mode: 'ultra' }, maxPace: 1000 } } };
  [site, server] = await Promise.all([startSite(), startTestServer({ config })]);
  showcase = await serveShowcase({ port: 0, server: server.address });
  origin = new URL(showcase.resolvedUrls.local[0]).origin;
});
afterEach(() => site.closePages());
after(async () => {
  await site.close();
  await showcase.close();
  await server.close();
});

/** Unlike `fetch`, this sends the path as it is written. */
async function statusOf(path, headers) {
  const [response] = await once(get(origin, { path, headers }), 'response');
  return response.resume().statusCode;
}

async function playAndPost(page, name) {
  const game = page.locator('tetris-game');
  await page.locator('tetris-leaderboard').scrollIntoViewIfNeeded();
  await page.waitForFunction(() => document.querySelector('tetris-game').seed);
  await game.getByRole('button', { name: 'Start' }).click();
  await page.locator('tetris-game:state(playing)').waitFor();
  for (let drops = 0; drops < 200 && (await game.evaluate(({ status }) => status !== 'over')); drops++) {
    await page.keyboard.press('Space', { delay: 20 });
  }
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
  await page.getByRole('button', { name: 'Post', exact: true }).click();
  await page.getByRole('row').filter({ hasText: name }).waitFor();
}

describe('the served showcase', () => {
  it('is where the address of its server leads', async () => {
    const page = await site.visit(`${origin}/?seed=42`);
    assert.equal(page.url(), `${origin}/demo/?seed=42`);
    const addresses = await page
      .locator('a, [data-source]')
      .evaluateAll((links) => links.map((link) => link.href ?? new URL(link.dataset.source, location).href));
    for (const address of addresses) assert.equal((await page.request.get(address)).status(), 200, address);
  });

  it('shows every tag of the package', async () => {
    const { modules } = await (await fetch(`${origin}/custom-elements.json`)).json();
    const tags = modules.flatMap(({ declarations }) => declarations.flatMap(({ tagName }) => tagName ?? []));
    const page = await site.visit(`${origin}/demo/`, { viewport: PHONE.viewport, reducedMotion: 'reduce' });
    assert.ok(tags.includes('tetris-lesson'));
    for (const tag of tags) {
      await page.locator(`.hero > ${tag}, .tag > ${tag}, [slot=layout] > ${tag}`).first().scrollIntoViewIfNeeded();
      await page.waitForFunction((name) => customElements.get(name), tag);
    }
    await page.locator('#leaderboard').getByText('No scores yet.').waitFor();
    await assertHealthy(page);
  });

  it('leads to the manual, whose links all lead to a page, a picture or a heading', async () => {
    const page = await site.visit(`${origin}/demo/`, { viewport: PHONE.viewport });
    await page.getByRole('link', { name: 'Manual', exact: true }).click();
    await page.getByRole('heading', { name: 'The manual' }).waitFor();
    await assertHealthy(page);

    const broken = await page.evaluate(async () => {
      const links = new Set([location.href, `${location.origin}/README.md`]);
      const faults = [];
      for (const link of links) {
        const { pathname, hash, origin } = new URL(link);
        if (origin !== location.origin) continue;
        const response = await fetch(pathname);
        if (!response.ok) faults.push(link);
        if (!response.ok || !pathname.endsWith('.md')) continue;
        const target = new DOMParser().parseFromString(await response.text(), 'text/html');
        if (hash && !target.getElementById(decodeURIComponent(hash.slice(1)))) faults.push(link);
        for (const element of target.querySelectorAll('main a[href], main img')) {
          links.add(new URL(element.getAttribute('href') ?? element.getAttribute('src'), link).href);
        }
      }
      return faults;
    });
    assert.deepEqual(broken, []);
  });

  it('serves no other file of the clone', async () => {
    const files = [
      '/package.json',
      '/.git/HEAD',
      '/leaderboard.sqlite',
      '/demo/serve.mjs',
      '/dist/server/cli.js',
      '/docs/none.md',
      '/docs/../node_modules/lit/README.md',
    ];
    const detours = ['/demo/..', '/demo/%2e%2e', '/demo/..%2f.', '/dist/browser/../..', '/browser/..', '/admin/../..'];
    for (const path of [...files, ...detours.map((detour) => `${detour}/dist/lib/index.js`)]) {
      assert.equal(await statusOf(path), 404, path);
    }
  });

  it('passes the server’s addresses on, with the origin that asks', async () => {
    const read = async (base, path) => (await fetch(new URL(path, base))).text();
    for (const path of ['/health', '/admin/', '/browser/loader.js']) {
      assert.equal(await read(origin, path), await read(server.address, path), path);
    }
    assert.equal(await statusOf('/admin/contests'), 401);
    assert.equal(await statusOf('/admin/contests', { authorization: `Bearer ${ADMIN_TOKEN}` }), 200);
    assert.equal(await statusOf('/contests/default/scores?limit=1', { origin: 'https://example.org' }), 403);
  });

  it('passes on the opening of a WebSocket', async (test) => {
    const rooms = createServer().on('upgrade', ({ url }, socket) =>
      socket.end(
        `HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: websocket\r\nRoom: ${url}\r\n\r\n`,
      ),
    );
    await once(rooms.listen(0, '127.0.0.1'), 'listening');
    const proxy = await serveShowcase({ port: 0, server: `http://127.0.0.1:${rooms.address().port}/` });
    test.after(() => proxy.close().then(() => rooms.close()));
    const headers = { connection: 'upgrade', upgrade: 'websocket' };
    const [response, socket] = await once(get(`${proxy.resolvedUrls.local[0]}rooms/a`, { headers }), 'upgrade');
    socket.destroy();
    assert.equal(response.headers.room, '/rooms/a');
  });

  it('has a leaderboard that takes a result, where the old address leads', async () => {
    const page = await site.visit(`${origin}/demo/leaderboard/`, { viewport: PHONE.viewport });
    assert.equal(page.url(), `${origin}/demo/recipes/leaderboard.html`);
    await playAndPost(page, 'Ada');
    await assertHealthy(page);
  });
});

describe('an online match', () => {
  it('is played in the recipe, through the showcase’s address', async () => {
    const host = await site.visit(`${origin}/demo/recipes/online.html`, { viewport: PHONE.viewport });
    await playOnline(host, (link) => site.visit(link));
    await assertHealthy(host);
  });

  it('has a snippet with the loader and a server, which the preview never calls', async () => {
    const page = await site.visit(`${origin}/demo/`, { reducedMotion: 'reduce' });
    const sockets = [];
    page.on('websocket', (socket) => sockets.push(socket.url()));
    await page.locator('#preview tetris-board').waitFor();
    await page.getByRole('radio', { name: 'Classic script' }).check();
    await page.getByRole('radio', { name: 'A match' }).check();
    await page.locator('[name=opponent]').selectOption('online');
    await page.locator('summary', { hasText: 'Online' }).click();
    await page.locator('[name=room]').fill('final');
    await page.getByText('This preview shows only the look.').waitFor();
    assert.equal(await page.locator('[name=format]:visible').count(), 1);
    await assertHealthy(page);
    assert.deepEqual(sockets, []);

    const html = (await page.locator('#snippet').textContent()).replace('"tetris-game/', '"/dist/browser/');
    const pasted = await site.open(html, { head: '' });
    await pasted.waitForFunction(() => document.querySelector('tetris-versus').seat === 0);

    await page.locator('[name=opponent]').selectOption('bot');
    assert.doesNotMatch(await page.locator('#snippet').textContent(), /server|room/);
  });
});

describe('a contest in the builder', () => {
  const control = (page, name) => page.locator(`form [name="${name}"]`);
  const snippet = (page) => page.locator('#snippet').textContent();

  async function openBuilder() {
    const page = await site.visit(`${origin}/demo/`, { reducedMotion: 'reduce' });
    await page.locator('#preview tetris-board').waitFor();
    await page.getByRole('radio', { name: 'Classic script' }).check();
    await page.getByRole('radio', { name: 'A contest' }).check();
    await page.locator('#preview tetris-leaderboard').scrollIntoViewIfNeeded();
    await page.waitForFunction(() => document.querySelector('#preview tetris-game').seed);
    return page;
  }

  it('has a preview, and a snippet that takes a result on another page', async () => {
    const page = await openBuilder();
    assert.equal(await page.locator('[name=format]:visible').count(), 1);
    await assertHealthy(page);
    const html = (await snippet(page)).replace('"tetris-game/', '"/dist/browser/');
    await playAndPost(await site.open(html, { head: '' }), 'Grace');
    await control(page, 'limit').fill('5');
    await page.locator('#preview').getByRole('row', { name: /Grace/ }).waitFor();
  });

  it('puts a typed server and contest only into the snippet, and marks a bad value', async () => {
    const page = await openBuilder();
    await control(page, 'server').fill('scores.example.invalid/tetris');
    await control(page, 'contest').fill(HOSTILE_TEXT);
    await control(page, 'limit').fill('101');
    const pasted = await page.evaluate(
      (html) => {
        const list = new DOMParser().parseFromString(html, 'text/html').querySelector('tetris-leaderboard');
        return [...list.attributes].map(({ value }) => value);
      },
      await snippet(page),
    );
    assert.deepEqual(pasted, ['contest-game', 'https://scores.example.invalid/tetris', HOSTILE_TEXT]);
    assert.equal(await page.locator('#preview tetris-leaderboard').getAttribute('server'), origin);
    assert.equal(await page.locator('[aria-invalid=true]').getAttribute('name'), 'limit');
  });
});
