// The built scripts, on whole pages.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { axeViolations, fetched } from '../../support/page-queries.mjs';
import { gzippedScriptBytes } from '../../bench/probes.mjs';
import { gameIn, useSite, waitForValue } from './support/site.mjs';
import { CLASSIC_SCRIPT, LOADER_SCRIPT, MODULE_SCRIPT, PHONE } from '../../support/pages.mjs';

const site = useSite();
const SCRIPT = '<script type="module" src="/dist/browser/tetris-diagram.js"></script>';
const PLAIN = '<tetris-diagram>XX..XXXXXX</tetris-diagram>';
const stepped = (more = '') => `<tetris-diagram board="v115@vhFRQJUGJKJJvMJTNJGBJ" ${more}></tetris-diagram>`;

async function open(body, options) {
  const page = await site.open(body, { head: SCRIPT, ...options });
  await page.$$eval('tetris-diagram', (all) => Promise.all(all.map(({ loaded }) => loaded)));
  return page;
}
const press = (page, name) => page.getByRole('button', { name }).click();

for (const [what, body, budget] of [
  ['diagrams', PLAIN, 10_500],
  ['playable fumens', stepped('playable'), 15_500],
]) {
  it(`a page of ${what} loads at most ${budget} gzipped bytes`, async () => {
    const bytes = await gzippedScriptBytes(await open(body));
    assert.ok(bytes > 5000 && bytes <= budget, `It loads ${bytes}.`);
  });
}

it('a game alone fetches nothing for diagrams', async () => {
  const page = await site.open('<tetris-game></tetris-game>');
  await gameIn(page).button('Start').click();
  assert.doesNotMatch(String(await fetched(page)), /diagram|fumen/);
});

for (const [scripts, head] of Object.entries({
  'its own script': SCRIPT,
  "the game's script": MODULE_SCRIPT,
  'the classic script': CLASSIC_SCRIPT,
  'both modules': SCRIPT + MODULE_SCRIPT,
  'all three': MODULE_SCRIPT + SCRIPT + CLASSIC_SCRIPT,
  'Prototype.js': `<script src="/node_modules/prototype-js-core/prototype.js"></script>${SCRIPT}`,
})) {
  it(`steps and plays with ${scripts}`, async () => {
    const policy =
      "default-src 'none'; img-src data:; script-src 'self'; style-src 'self'; require-trusted-types-for 'script'";
    const headers = scripts === 'Prototype.js' ? {} : { 'content-security-policy': policy };
    const page = await open(`<form>${stepped('playable mirror')}</form>`, { head, headers });
    for (const key of ['Tab', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    await press(page, 'Play from here');
    const game = gameIn(page);
    await game.element.waitFor();
    await waitForValue(game.status, 'playing');
    const { board, piece, next } = await game.snapshot();
    assert.deepEqual(
      [board, piece.type, next],
      [['.....SS...', '....SS....', '...IIII...'], 'J', [...'ZOL', ...next.slice(3)]],
    );
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Space');
    assert.equal((await game.snapshot()).pieces, 1);
    await press(page, 'Back to the diagram');
    await page.getByText('3 / 6').waitFor();
  });
}

for (const [attributes, expected] of Object.entries({
  playable: { hold: 'S', queue: 'TJOZ' },
  'playable mirror': { hold: 'Z', queue: 'TLOS' },
  'playable page="2"': { hold: 'S', queue: 'JOZ' },
})) {
  it(`plays the quiz #Q=[S](T)JOZ with its hold and queue, given ${attributes}`, async () => {
    const page = await open(
      `<tetris-diagram board="v115@vhBVQYYAFLDmClcJSAVjrSAVG88AYe88AZvaFDAAA" ${attributes}></tetris-diagram>`,
    );
    await press(page, 'Play from here');
    const game = gameIn(page);
    await game.element.waitFor();
    await waitForValue(game.status, 'playing');
    const { hold, piece, next } = await game.snapshot();
    assert.deepEqual({ hold, queue: [piece.type, ...next].join('').slice(0, expected.queue.length) }, expected);
  });
}

for (const [part, pattern, retry] of [
  ['fumen reader', '**/fumen-*', (page) => page.$eval('tetris-diagram', (diagram) => diagram.loaded)],
  ['game', '**/game-*', (page) => press(page, 'Play from here')],
]) {
  it(`says that the ${part} did not load, and tries again`, async () => {
    const page = await open('');
    await page.route(pattern, (route) => route.fulfill({ status: 404 }));
    await page.evaluate((html) => (document.body.innerHTML = html), stepped('playable'));
    if (part === 'game') await retry(page);
    await page.getByText(`Could not load the ${part}.`).waitFor();
    await page.unroute(pattern);
    await retry(page);
    await page.locator(part === 'game' ? 'tetris-game' : 'svg').waitFor();
    assert.equal(await page.getByText('Could not load').count(), 0);
    page.problems = page.problems.filter((problem) => !problem.includes('404'));
  });
}

it('waits for the parser to finish its text', async () => {
  const page = await open('');
  const outcome = await page.evaluate(async () => {
    const errors = [];
    document.open();
    document.addEventListener('diagram-error', ({ detail }) => errors.push(detail.message));
    for (const part of ['<body><tetris-diagram>', 'XX..XXXXXX\nXX', 'XXXXXXXX</tetris-diagram>']) {
      document.write(part);
      await new Promise((resolve) => setTimeout(resolve));
    }
    document.close();
    return errors;
  });
  assert.deepEqual(outcome, []);
  await page.getByRole('img', { name: 'Row 1, full' }).waitFor();
});

it('takes properties that were set before it was defined', async () => {
  const early = `<script>Object.assign(document.querySelector('tetris-diagram'), { page: 4 })</script>`;
  await (await open(stepped('page="2"') + early)).getByText('4 / 6').waitFor();
});

it('fits a phone, a table and a line of text', async () => {
  const wide = `<tetris-diagram board="${'X.'.repeat(12)}"></tetris-diagram>`;
  const inline = '<p>A <tetris-diagram id="inline" style="height: 21px" rows="2">.T../TTT.</tetris-diagram></p>';
  const page = await open(`${wide}<table><tr><td>${wide}<td>${wide}</table>${inline}`, PHONE);
  const { width, height } = await page.locator('#inline').boundingBox();
  assert.deepEqual(
    [await page.evaluate(() => document.documentElement.scrollWidth), Math.round(width), height],
    [320, 41, 21],
  );
});

it('prints light, with patterns and without buttons', async () => {
  const page = await open(stepped('playable'));
  const look = async () => [
    await page.getByRole('button').count(),
    await page.locator('.ink-pattern').evaluate((path) => getComputedStyle(path).display),
  ];
  assert.deepEqual(await look(), [3, 'none']);
  await page.emulateMedia({ media: 'print' });
  assert.deepEqual(await look(), [0, 'inline']);
  assert.equal(
    await page.locator('svg').evaluate((svg) => getComputedStyle(svg).backgroundColor),
    'rgb(255, 255, 255)',
  );
});

it('prints the annotations of a diagram that was never scrolled to', async () => {
  const body = '<p style="height: 900vh"></p><tetris-diagram board="XX.." marks="1.TT" hold="I"></tetris-diagram>';
  const page = await site.open(body, { head: LOADER_SCRIPT });
  await page.getByRole('img', { name: 'Hold: I.' }).waitFor();
  await page.emulateMedia({ media: 'print' });
  const styleOf = (ink, name) => page.locator(ink).evaluate((path, key) => getComputedStyle(path)[key], name);
  assert.equal(await styleOf('.ink-sign', 'stroke'), 'rgb(23, 26, 33)');
  assert.equal(await styleOf('.ink-ghost-pattern', 'display'), 'inline');
});

it('says that the annotations did not load, and tries again', async () => {
  const page = await open('');
  await page.route('**/annotations-*', (route) => route.fulfill({ status: 404 }));
  await page.evaluate(() => (document.body.innerHTML = '<tetris-diagram next="T"></tetris-diagram>'));
  await page.getByText('Could not load the annotations.').waitFor();
  await page.unroute('**/annotations-*');
  await page.$eval('tetris-diagram', (diagram) => diagram.loaded);
  await page.getByRole('img', { name: 'Next: T.' }).waitFor();
  page.problems = page.problems.filter((problem) => !problem.includes('404'));
});

it('has no axe violation in any theme', async () => {
  const themed = ['dark', 'light', 'auto', 'retro', 'contrast'].map((theme) => stepped(`playable theme="${theme}"`));
  const page = await open(`<main><h1>Openers</h1>${themed.join('')}${PLAIN}<tetris-diagram>?</tetris-diagram></main>`);
  assert.deepEqual(await axeViolations(page), []);
});

it('can be imported in Node', async () => {
  assert.deepEqual(Object.keys(await import('tetris-game-element/diagram')), ['TetrisDiagram']);
});
