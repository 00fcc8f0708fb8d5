// Opens the manual's examples in Chromium, and saves pictures of them.
import { readdirSync, readFileSync } from 'node:fs';
import { startSite } from '../../test/support/pages.mjs';
import { projectPath } from '../project.mjs';

const LOADER = '<script type="module" src="tetris-game/loader.js"></script>';
const SHEET_STYLE = `<style>
  main { display: flex; align-items: center; gap: 20px; width: max-content; padding: 20px; background: #0d0f12; }
  figure { margin: 0; }
  img { display: block; border-radius: 8px; outline: 1px solid #272c38; }
  figcaption { margin-top: 12px; font: 18px monospace; color: #e7eaf1; text-align: center; }
</style>`;

export const site = await startSite();

// The examples expect the scripts where the README tells a site owner to put them.
for (const file of readdirSync(projectPath('dist/browser'))) {
  site.server.add(readFileSync(projectPath(`dist/browser/${file}`)), { path: `/tetris-game/${file}` });
}

/** Opens some HTML, and gives its first tag of that name once it has loaded. A seed makes each run's picture the same. */
export async function open(html, name, { scale = 1, width = 1000, hash = '' } = {}) {
  const address = site.server.add(`<!doctype html><link rel="icon" href="data:,">${LOADER}${html}`) + hash;
  const page = await site.visit(address, { viewport: { width, height: 720 }, deviceScaleFactor: scale });
  await page.waitForFunction((name) => customElements.get(name), name);
  const tag = page.locator(name).first();
  await tag.evaluate((element) => Object.assign(element, { seed: 'front page' }).loaded);
  return tag;
}

/** Gives a PNG of the element, and saves it if it has a name. An example that warns in the console gets no picture. */
export async function photograph(element, name) {
  const page = element.page();
  await page.waitForLoadState('networkidle');
  if (page.problems.length) throw new Error(page.problems.join('\n'));
  return element.screenshot({ path: name && projectPath(`docs/pictures/${name}.png`), animations: 'disabled' });
}

/** Saves several PNGs side by side as one picture. `pictures` has each PNG under its caption. */
export async function saveSheet(name, pictures) {
  const figures = Object.entries(pictures).map(
    ([caption, png]) =>
      `<figure><img src="data:image/png;base64,${png.toString('base64')}"><figcaption>${caption}</figcaption></figure>`,
  );
  const page = await site.open(`<main>${figures.join('')}</main>`, { head: SHEET_STYLE });
  await photograph(page.locator('main'), name);
}
