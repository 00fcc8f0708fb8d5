import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { playOnline } from '../pages/demo/invitation.mjs';
import { startTestServer } from '../support/server.mjs';
import { useSite } from './browser.mjs';
import { publishFromEditor, setting, startPostWithBlock } from './editor.mjs';
import { attributesOfGames, paragraph } from './games.mjs';

const TAG = 'tetris-versus';

describe('an online match, on a site with a server', () => {
  const site = useSite();
  const constants = join(process.env.WORDPRESS_ROOT, 'wp-content/mu-plugins/online-constants.php');
  let server;
  before(async () => {
    server = await startTestServer();
    writeFileSync(constants, `<?php\ndefine( 'TETRIS_SERVER', '${server.address}' );`);
  });
  after(async () => {
    rmSync(constants);
    await server.close();
  });

  it('is reached by an invitation, far down a post that was cached for another visitor', async () => {
    const post = await site.publish(
      paragraph('Text.').repeat(100) + paragraph('[tetris-versus Opponent=“Online”]'),
      'author',
    );
    writeFileSync(join(process.env.WORDPRESS_ROOT, 'cached-match.html'), await (await fetch(post)).text());
    const openCached = (address) => site.visit(`/cached-match.html${new URL(address).search}`);
    const link = await playOnline(await site.visit(post), openCached);
    assert.ok(link.startsWith(`${post}&tetris-room=`), link);
    const [invited, plain] = await Promise.all([link, post].map((address) => fetch(address, { redirect: 'manual' })));
    assert.equal(invited.status, 200);
    assert.match(invited.headers.get('cache-control'), /no-cache/);
    assert.equal(plain.headers.get('cache-control'), null);
  });

  it('gets the loader in place of the classic script, however that is asked for', async () => {
    const post = await site.publish('[tetris-versus opponent=online]');
    for (const way of ['enqueued', 'dependent', 'attached', 'replaced']) {
      const page = await site.visit(`${post}&own-script=${way}`);
      await page.getByRole('button', { name: 'Invite a friend' }).waitFor();
      assert.equal(await page.locator('script[src*="/tetris-game.js"]').count(), 0, way);
    }
  });
});

describe('an online match, on a site without a server', () => {
  const site = useSite();

  it('says so', async () => {
    const page = await site.visit(await site.publish('[tetris-versus opponent=online]'));
    await page.getByText('This online match has no server.').waitFor();
  });

  it('takes a server and a room in its block, whose preview leaves the seats free', async (test) => {
    const server = await startTestServer();
    test.after(() => server.close());
    const page = await site.signIn('author');
    const canvas = await startPostWithBlock(page, 'Tetris versus', `${TAG}:state(ready)`);
    await setting(page, 'Opponent').selectOption('online');
    await canvas.getByText('This online match has no server.').waitFor();
    await setting(page, 'Server').fill(server.address);
    await setting(page, 'One room for everyone').fill('final');
    await canvas.getByText('This preview shows only the look.').waitFor();

    const visitor = await site.visit(await publishFromEditor(page));
    const attributes = { opponent: 'online', server: server.address, room: 'final' };
    assert.deepEqual(await attributesOfGames(visitor, TAG), [attributes]);
    await visitor.waitForFunction((tag) => document.querySelector(tag).seat === 0, TAG);
  });
});
