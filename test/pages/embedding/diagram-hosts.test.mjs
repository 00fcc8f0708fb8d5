// Diagrams on paper, and under an extension that rewrites the page's colours.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { projectPath } from '../../../scripts/project.mjs';
import { gameIn, painted, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const SCRIPT = '<script type="module" src="/dist/browser/tetris-diagram.js"></script>';

async function open(body) {
  const page = await site.open(body, { head: SCRIPT });
  await page.$eval('tetris-diagram', (diagram) => diagram.loaded);
  return page;
}

it('prints the same diagram after "Play from here", and keeps the game', async () => {
  const page = await open('<tetris-diagram board="v115@vhFRQJUGJKJJvMJTNJGBJ" page="3" playable></tetris-diagram>');
  const print = async () => {
    await page.emulateMedia({ media: 'print' });
    const paper = await page.screenshot();
    await page.emulateMedia({ media: 'screen' });
    return paper;
  };
  const before = await print();
  await page.getByRole('button', { name: 'Play from here' }).click();
  const game = gameIn(page);
  await game.element.waitFor();
  await waitForValue(game.status, 'playing');
  await page.keyboard.press('Space');
  assert.ok(before.equals(await print()), 'The paper has changed.');
  const picture = page.locator('svg[part=picture]');
  assert.deepEqual([await picture.isVisible(), await game.element.isVisible()], [false, true]);
  assert.equal((await game.snapshot()).pieces, 1);
});

/** Runs in the page. Gives the relative luminance of each of these pixels of a PNG. */
async function luminances([png, points]) {
  const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return points.map(([x, y]) => {
    const [red, green, blue] = [...context.getImageData(x, y, 1, 1).data].map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  });
}

const CELLS = 'IOTSZJLX';

for (const theme of ['dark', 'light', 'auto', 'retro', 'contrast']) {
  it(`keeps its pieces clear of the well and the grid under Dark Reader, in the ${theme} theme`, async () => {
    const page = await open(
      `<tetris-diagram style="font-size: 64px; display: block; width: fit-content" rows="2" theme="${theme}">${CELLS}..`,
    );
    await page.addScriptTag({ path: projectPath('node_modules/darkreader/darkreader.js') });
    await page.evaluate(() => window.DarkReader.enable({}));
    await waitForValue(() =>
      page.$eval('tetris-diagram', ({ shadowRoot }) => shadowRoot.adoptedStyleSheets.length > 1),
    );
    await painted(page);

    // A cell is 64 pixels, inside a frame of 4. Pieces are sampled beside their patterns.
    const points = [[36, 36], [70, 36], ...[...CELLS].map((_, x) => [4 + 64 * x + 32, 80])];
    const png = [...(await page.locator('svg').screenshot())];
    const [well, ...others] = await page.evaluate(luminances, [png, points]);
    const [grid, ...pieces] = others.map((light) => (Math.max(light, well) + 0.05) / (Math.min(light, well) + 0.05));
    const report = `The grid has ${grid.toFixed(1)}, and ${CELLS} have ${pieces.map((ratio) => ratio.toFixed(1))}.`;
    assert.ok(Math.min(...pieces) >= 3 && grid < 2, report);
  });
}
