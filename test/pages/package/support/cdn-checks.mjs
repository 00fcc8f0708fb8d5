import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { serve } from '../../../support/pages.mjs';
import { examplesIn } from './manual.mjs';
import { playToTheEnd } from './player.mjs';

const OTHER_TAGS = `
  <tetris-diagram board="v115@bhzhPeAgH"></tetris-diagram>
  <tetris-versus lang="de"></tetris-versus>
  <tetris-editor></tetris-editor>
  <tetris-lesson><p>One</p><p>Two</p></tetris-lesson>`;

/** Adds tests of the manual's CDN snippet. A second server stands in for the CDN, with the installed package's files. */
export function testFromAnotherOrigin({ installed, site }) {
  const { name, version } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const folder = `/npm/${name}@${version}/`;
  let cdn, snippet;

  describe('from a CDN', () => {
    before(async () => {
      cdn = await serve(installed);
      const headers = { 'access-control-allow-origin': '*' };
      for (const file of readdirSync(join(installed, 'dist/browser'))) {
        const path = `dist/browser/${file}`;
        cdn.add(readFileSync(join(installed, path)), { path: folder + path, headers });
      }
      snippet = examplesIn('embedding.md', 'From a CDN')[0].replace('https://cdn.jsdelivr.net', cdn.origin);
    });
    after(() => cdn.close());

    test('a game plays, under a policy that allows only scripts from that folder', async () => {
      const headers = { 'content-security-policy': `script-src ${cdn.origin}${folder}` };
      const page = await site.open(snippet, { head: '', headers });
      const { pieces } = await playToTheEnd(page);

      assert.ok(pieces > 5);
      assert.deepEqual(page.problems, []);
    });

    test('the other tags, a fumen and a language load too', async () => {
      const page = await site.open(snippet + OTHER_TAGS, { head: '' });
      await page.locator('tetris-diagram svg').first().waitFor();
      await page.locator('tetris-editor').getByRole('button', { name: 'Undo' }).waitFor();
      await page.locator('tetris-lesson').getByText('Step 1 of 2').first().waitFor();
      await page.locator('tetris-versus').scrollIntoViewIfNeeded();
      await page.locator('tetris-versus').getByText('Runden zum Sieg').first().waitFor();

      assert.deepEqual(page.problems, []);
    });

    test('the README has the same address', () => {
      assert.ok(readFileSync(join(installed, 'README.md'), 'utf8').includes(`${folder}dist/browser/loader.js`));
    });
  });
}
