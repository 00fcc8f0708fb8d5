import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { SIGN_IN_SECRET, startTestServer } from '../support/server.mjs';
import { useSite } from './browser.mjs';
import { publishFromEditor, setting, startPostWithBlock } from './editor.mjs';
import { attributesOfGames, paragraph, PUZZLE, solvePuzzle } from './games.mjs';

const TAG = 'tetris-leaderboard';
const options = { ...PUZZLE, mode: 'sprint' };
const config = { contests: { open: { options }, members: { options, signIn: true } } };

const tokensOf = (page) => page.locator(TAG).evaluateAll((lists) => lists.map(({ token }) => token ?? null));

async function solveContest(page) {
  await page.locator(TAG).scrollIntoViewIfNeeded();
  await page.waitForFunction(() => document.querySelector('tetris-game').seed);
  await solvePuzzle(page);
}

describe('a leaderboard', () => {
  const site = useSite();
  const constants = join(process.env.WORDPRESS_ROOT, 'wp-content/mu-plugins/constants.php');
  let server, otherServer;
  before(async () => {
    [server, otherServer] = await Promise.all([startTestServer({ config }), startTestServer({ config })]);
    const lines = [
      `define( 'TETRIS_SERVER', '${server.address}' );`,
      `define( 'TETRIS_SIGN_IN_SECRET', '${SIGN_IN_SECRET}' );`,
    ];
    writeFileSync(constants, `<?php\n${lines.join('\n')}`);
  });
  after(async () => {
    rmSync(constants);
    await Promise.all([server.close(), otherServer.close()]);
  });

  it('takes a visitor’s result through its shortcode, also beside the classic script', async () => {
    const content = ['[Tetris_Leaderboard Contest=“open” for=x token=x]', '[Tetris-Leaderboard news]'].map(paragraph);
    const page = await site.visit(`${await site.publish(content.join(''), 'author')}&own-script=enqueued`);
    await solveContest(page);
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Ada');
    await page.getByRole('button', { name: 'Post', exact: true }).click();
    await page.getByRole('row', { name: /Ada/ }).waitFor();
    assert.equal(await page.locator('script[src*="/tetris-game.js"]').count(), 1);
    assert.equal(await page.getByText('[Tetris-Leaderboard news]').count(), 1);
    assert.deepEqual(await tokensOf(page), [null]);
  });

  it('enters a user under their display name, from a page that was cached for a visitor', async (test) => {
    await site.save('users/me', { name: 'Zoë & Co' }, 'author');
    test.after(() => site.save('users/me', { name: 'author' }, 'author'));
    const link = await site.publish('[tetris-leaderboard contest=members]');
    writeFileSync(join(process.env.WORDPRESS_ROOT, 'cached.html'), await (await fetch(link)).text());
    const page = await site.signIn('author');
    await page.goto('/cached.html');
    await solveContest(page);
    await page.getByRole('button', { name: 'Post', exact: true }).click();
    await page.getByRole('row', { name: /Zoë & Co/ }).waitFor();

    const [token] = await tokensOf(page);
    assert.equal((await (await page.request.get(link)).text()).includes(token.split('.')[0]), false);
    const address = '/wp-admin/admin-ajax.php?action=tetris_game_token';
    assert.equal((await page.request.get(address)).status(), 405);
    assert.match((await page.request.post(address)).headers()['cache-control'], /no-cache/);
  });

  it('gives a token only to the site’s own server, whatever an author writes', async () => {
    const servers = [otherServer.address, `${server.address}elsewhere`, server.address];
    const lists = servers.map((address) => `[tetris-leaderboard list-only contest=members server="${address}"]`);
    const impostor = '<a id="tetris-game-element-loader" href="/not-the-loader.js">A link</a>';
    const page = await site.signIn('administrator');
    await page.goto(await site.publish([impostor, ...lists].map(paragraph).join(''), 'author'));
    await page.waitForFunction((tag) => [...document.querySelectorAll(`${tag}:defined`)].at(-1)?.token, TAG);
    assert.deepEqual((await tokensOf(page)).map(Boolean), [false, false, true]);
    assert.deepEqual(await attributesOfGames(page), []);
  });

  it('says that it did not load when the loader’s files are gone', async () => {
    const page = await site.newVisitor();
    await page.route('**/modules-*/*', (route) => route.fulfill({ status: 404 }));
    await page.goto(await site.publish('[tetris-leaderboard contest=open]'));
    await page.getByText('The leaderboard did not load').waitFor();
  });

  it('is previewed and published as a block', async () => {
    const page = await site.signIn('author');
    const canvas = await startPostWithBlock(page, 'Tetris leaderboard', `${TAG}:defined`);
    await setting(page, 'Server').fill(otherServer.address);
    await setting(page, 'Contest').fill('open');
    await canvas.getByText('No scores yet.').waitFor();
    await setting(page, 'Title of the list').fill('<b>Best</b>');
    await canvas.getByText('<b>Best</b>').first().waitFor();
    await setting(page, 'Show only the list').check();
    await canvas.locator('tetris-game').waitFor({ state: 'detached' });

    const visitor = await site.visit(await publishFromEditor(page));
    await visitor.getByText('No scores yet.').waitFor();
    assert.deepEqual(await attributesOfGames(visitor, TAG), [
      { server: otherServer.address, contest: 'open', messages: '{"title":"<b>Best</b>"}' },
    ]);
  });
});
