import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { CLASSIC_SCRIPT, documentWith, LOADER_SCRIPT, MODULE_SCRIPT } from '../../support/pages.mjs';
import { coloursOf } from './support/pixels.mjs';
import { gameIn, ONE_LINE_AWAY, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const STRICT_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
const GAME = `<tetris-game menu sound touch-controls storage-key="k" ${ONE_LINE_AWAY}></tetris-game>`;

async function clearLineAndOpenSettings(frame, keyboard) {
  const game = gameIn(frame);
  await game.button('Start').click();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space', 'p']) await keyboard.press(key);
  assert.equal((await game.snapshot()).lines, 1);
  await waitForValue(async () => (await game.well.evaluate(coloursOf)).length > 0);
  await game.button('Settings').click();
  await game.element.getByLabel('Ghost piece').uncheck();
}

describe('a locked-down page', () => {
  for (const [build, head] of Object.entries({
    loader: LOADER_SCRIPT,
    module: MODULE_SCRIPT,
    'classic script': CLASSIC_SCRIPT,
  })) {
    it(`plays the ${build} under a strict content security policy with no violation`, async () => {
      // The policy forbids the test page's own icon.
      const html = documentWith(GAME, { head }).replace(/<link rel="icon".*?>/, '');
      const url = site.server.add(html, { headers: { 'content-security-policy': STRICT_POLICY } });
      const init = () => addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective));
      const page = await site.visit(url, { init });
      await clearLineAndOpenSettings(page, page.keyboard);
    });
  }

  it('plays in a sandboxed frame, where reading the storage throws', async () => {
    const url = site.server.add(documentWith(GAME, { head: CLASSIC_SCRIPT }));
    const page = await site.open(`<iframe sandbox="allow-scripts" src="${url}" width="640" height="700"></iframe>`, {
      head: '',
    });
    const [, frame] = page.frames();
    await assert.rejects(
      frame.evaluate(() => localStorage),
      /SecurityError/,
    );
    await clearLineAndOpenSettings(frame, page.keyboard);
    assert.match(page.problems.splice(0).join('\n'), /^.* the browser blocks the storage\.$/);
  });

  it('plays where gamepads are forbidden', async () => {
    const page = await site.open(GAME, { headers: { 'permissions-policy': 'gamepad=()' } });
    await assert.rejects(
      page.evaluate(() => navigator.getGamepads()),
      /SecurityError/,
    );
    await clearLineAndOpenSettings(page, page.keyboard);
  });
});
