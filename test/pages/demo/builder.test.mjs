import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { encoder, Field } from 'tetris-fumen';
import { projectPath } from '../../../scripts/project.mjs';
import { eventually, useSite } from '../embedding/support/site.mjs';
import { assertHealthy, HOSTILE_TEXT, propertiesOf } from './page-checks.mjs';

const site = useSite();
const SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0z"/></svg>';
const PICTURE = { name: 'square.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(SQUARE) };

const control = (page, name) => page.locator(`form [name="${name}"]`);
const snippet = (page) => page.locator('#snippet').textContent();

async function openBuilder(choices = {}, kind = null) {
  const page = await site.visit(`${site.server.origin}/demo/`, { reducedMotion: 'reduce' });
  await page.locator('#preview tetris-board').waitFor();
  if (kind) await page.getByRole('radio', { name: kind }).check();
  await page.locator('form details').evaluateAll((groups) => groups.forEach((group) => (group.open = true)));
  for (const [name, value] of Object.entries(choices)) {
    const field = control(page, name);
    await ((await field.evaluate(({ options }) => !!options)) ? field.selectOption(value) : field.fill(value));
  }
  return page;
}

/** Into a new page, with the snippet's files where this server has them. */
async function paste(page, format, below = '') {
  await page.locator(`[name=format][value=${format}]`).check();
  const html = (await snippet(page))
    .replace('"tetris-game/', '"/dist/browser/')
    .replace('"tetris-game.js', '"/dist/tetris-game.js')
    .replace('"tetris.html', '"/demo/tetris.html');
  const pasted = await site.open(html + below, { head: '' });
  // Chromium has no sharing on Linux, and says so.
  pasted.problems = pasted.problems.filter((line) => !line.includes('web-share'));
  return pasted.frames().at(-1);
}

describe('the builder', () => {
  it('gives the same branded game in the preview and in all three snippets', async () => {
    const page = await openBuilder({
      goal: 'score:',
      'time-limit': '1:30',
      gravity: '0.5',
      columns: '8',
      accent: 'F06',
      lang: 'de',
      'message-label': 'Plum & Co',
      'message-start': "Los geht's",
      'share-url': '/play?a=1&replay={replay}',
    });
    await page.getByLabel('How many').fill('700');
    const expected = { mode: 'marathon', goal: 'score:700', timeLimit: 90, gravity: 0.5, columns: 8 };
    Object.assign(expected, { shareUrl: '/play?a=1&replay={replay}', menu: false, sound: false, storageKey: null });

    async function check(game) {
      for (const text of ['Plum & Co', 'Punkte']) await game.getByText(text).first().waitFor();
      const button = game.getByRole('button', { name: "Los geht's" });
      assert.equal(await button.evaluate((element) => getComputedStyle(element).backgroundColor), 'rgb(255, 0, 102)');
      const values = await game.evaluate((element, keys) => keys.map((key) => element[key]), Object.keys(expected));
      assert.deepEqual(values, Object.values(expected));
    }
    await check(page.locator('#preview tetris-game'));
    for (const format of ['loader', 'classic', 'frame'])
      await check((await paste(page, format)).locator('tetris-game'));
  });

  for (const [kind, tag] of Object.entries({ 'A game': 'tetris-game', 'A match': 'tetris-versus' })) {
    it(`keeps the room of ${kind.toLowerCase()} until the loader has fetched it`, async () => {
      const note = `<p>Below</p><script>window.topBefore = document.querySelector('p').offsetTop</script>`;
      const pasted = await paste(await openBuilder({}, kind), 'loader', note);
      await pasted.locator(tag).getByRole('button', { name: 'Start' }).waitFor();
      const [before, after] = await pasted.evaluate(() => [window.topBefore, document.querySelector('p').offsetTop]);
      assert.equal(after, before);
    });
  }

  it('previews the screen that is being edited, and puts content on it', async () => {
    const page = await openBuilder({ 'paused-text': 'Take five' });
    await page.locator('#preview').getByText('Take five').waitFor();
    await control(page, 'over-action').fill('Claim');
    await control(page, 'over-link').fill(' example.com/prize ');
    const link = page.locator('#preview').getByRole('link', { name: 'Claim' });
    assert.equal(await link.getAttribute('href'), 'https://example.com/prize');
  });

  it('puts a chosen file in the snippet, and says that a frame leaves it out', async () => {
    const page = await openBuilder();
    for (const name of ['image-t', 'ready-logo']) {
      await page.locator(`[name=${name}] ~ [type=file]`).setInputFiles(PICTURE);
      await page.waitForFunction((field) => document.forms[0][field].value, name);
    }
    const pasted = await paste(page, 'classic');
    const address = `data:image/svg+xml;base64,${PICTURE.buffer.toString('base64')}`;
    assert.equal(await pasted.locator('img').getAttribute('src'), address);
    assert.equal(
      await pasted.$eval('tetris-game', ({ style }) => style.getPropertyValue('--tetris-image-t')),
      `url("${address}")`,
    );
    await page.getByLabel('Frame').check();
    await page.getByText('A frame leaves out your pictures and your own content.').waitFor();
  });

  it('marks a bad colour, link or file, and leaves it out', async () => {
    const page = await openBuilder({ accent: 'url(a.png)', 'over-link': 'javascript:void 0' });
    await page.locator('[name=image-t] ~ [type=file]').setInputFiles({ ...PICTURE, mimeType: 'text/plain' });
    const marked = await page.locator('[aria-invalid=true]').evaluateAll((all) => all.map(({ name }) => name));
    assert.deepEqual(marked, ['accent', 'image-t', 'over-link']);
    assert.doesNotMatch(await snippet(page), /--tetris|slot/);
  });

  it("shows the theme's colours in its pickers, and takes a picked one", async () => {
    const page = await openBuilder({ theme: 'retro' });
    const picker = page.getByLabel('Pick a colour: Main button', { exact: true });
    assert.equal(await picker.inputValue(), '#f8d848');
    await picker.fill('#123456');
    assert.match(await snippet(page), /--tetris-accent: #123456/);
  });

  it('offers every language of the game, and writes Arabic from right to left', async () => {
    const page = await openBuilder({ lang: 'ar' });
    assert.match(await snippet(page), /lang="ar" dir="rtl"/);
    const offered = await control(page, 'lang').evaluate(({ options }) => [...options].map(({ value }) => value));
    const source = readFileSync(projectPath('src/i18n/languages.ts'), 'utf8');
    const languages = [...source.matchAll(/([\w-]+)'?: \(\) => import/g)].map(([, tag]) => tag);
    assert.ok(languages.includes('de'));
    assert.deepEqual(
      languages.filter((tag) => !offered.includes(tag)),
      [],
    );
  });
});

describe("the builder's puzzles", () => {
  const SLOT = 'XX......../X...XXXXXX/XX.XXXXXXX';
  const verdict = (page, words) => page.locator('#verdict', { hasText: words }).waitFor();
  const fumenOf = (quiz) =>
    encoder.encode([{ field: Field.create(SLOT.replaceAll('/', '').replaceAll('.', '_')), comment: quiz }]);

  it('says whether one can be solved, under the chosen rules, and nothing of other games', async () => {
    const page = await openBuilder({ goal: 't-spin:', board: SLOT, queue: 'O' });
    await verdict(page, 'cannot be solved');
    await control(page, 'hold').fill('T');
    await verdict(page, 'can be solved');
    await control(page, 'queue').fill('');
    await verdict(page, 'can be solved');
    await control(page, 'rules').selectOption('plain');
    await page.getByText('never count a T-spin').first().waitFor();
    await page.locator('#verdict:empty').waitFor({ state: 'attached' });
    await control(page, 'rules').selectOption('guideline');
    await verdict(page, 'can be solved');
    await control(page, 'board').fill('XX?');
    await page.locator('#verdict:empty').waitFor({ state: 'attached' });
    await control(page, 'board').fill(SLOT);
    await control(page, 'mode').selectOption('zen');
    assert.equal(await page.locator('#verdict').textContent(), '');
  });

  it("judges a fumen with its own pieces, or with the author's", async () => {
    const page = await openBuilder({ goal: 't-spin:', board: `https://example.com/?${fumenOf('#Q=[](T)')}` });
    await verdict(page, 'can be solved');
    await control(page, 'queue').fill('O');
    await verdict(page, 'cannot be solved');
  });

  it('withdraws an answer as soon as the puzzle changes, and keeps it when only the look does', async () => {
    const page = await openBuilder({ goal: 't-spin:', board: SLOT, queue: 'T' });
    const textAfter = (name, value) =>
      control(page, name).evaluate((field, text) => {
        field.value = text;
        field.dispatchEvent(new Event('input', { bubbles: true }));
        return document.querySelector('#verdict').textContent;
      }, value);
    await verdict(page, 'can be solved');
    assert.match(await textAfter('accent', 'red'), /can be solved/);
    assert.match(await textAfter('queue', 'O'), /^Looking/);
  });

  it('does not call one impossible when the solver cannot tell', async () => {
    const page = await openBuilder({ goal: 'score:', queue: 'O' });
    await verdict(page, 'There may be one');
  });

  it('writes a shape and hints, keeps them over a reload, and says where hints do nothing', async () => {
    const page = await openBuilder({ goal: 'shape:' });
    assert.equal(await page.locator('[aria-invalid=true]').count(), 0);
    await page.getByLabel('The shape to build').fill('XX........\nXX...XXXX.');
    await page.getByLabel('Help with the puzzle').check();
    await page.getByText('Only a puzzle has this help.').waitFor();
    await control(page, 'queue').fill('OI');
    await page.reload();
    await verdict(page, 'can be solved');
    assert.equal(await page.locator('[aria-invalid=true]').count(), 0);
    const pasted = await paste(page, 'classic');
    await pasted.getByRole('button', { name: 'Show solution' }).click();
    await pasted.waitForFunction(() => document.querySelector('tetris-game').status === 'over');
    assert.deepEqual(await pasted.$eval('tetris-game', (game) => game.snapshot().board), ['OO........', 'OO...IIII.']);
  });
});

describe("the builder's matches", () => {
  const preview = (page) => page.locator('#preview tetris-versus');
  const choose = (page, name) => page.getByRole('radio', { name }).check();

  it('gives the same match in the preview and in both snippets, with text as text', async () => {
    const rules = { opponent: 'player', 'bot-level': '7', wins: '4', seed: HOSTILE_TEXT };
    const words = { lang: 'de', 'message-label': 'Plum & Co', 'message-start': HOSTILE_TEXT };
    const page = await openBuilder({ ...rules, ...words, accent: 'F06', 'touch-controls': 'off' }, 'A match');
    const expected = { opponent: 'player', botLevel: 7, wins: 4, seed: HOSTILE_TEXT, touchControls: 'off' };

    async function check(match) {
      for (const text of ['Plum & Co', 'Runden zum Sieg: 4']) await match.getByText(text).first().waitFor();
      const button = match.getByRole('button', { name: HOSTILE_TEXT });
      assert.equal(await button.evaluate((element) => getComputedStyle(element).backgroundColor), 'rgb(255, 0, 102)');
      assert.deepEqual(await propertiesOf(match, ...Object.keys(expected)), expected);
      assert.equal(await match.page().locator('img').count(), 0);
    }
    await check(preview(page));
    for (const format of ['loader', 'classic']) await check((await paste(page, format)).locator('tetris-versus'));
  });

  it("has a control for each of a match's settings, marks a bad one, and shows the theme's colours", async () => {
    const page = await openBuilder({ wins: '10', theme: 'retro' }, 'A match');
    const names = await page.locator('form [name]').evaluateAll((controls) => controls.map(({ name }) => name));
    const attributes = await page.evaluate(() => customElements.get('tetris-versus').observedAttributes);
    assert.deepEqual(attributes.filter((name) => !names.includes(name)).sort(), ['messages', 'player-name', 'replay']);
    assert.equal(await page.locator('[aria-invalid=true]').getAttribute('name'), 'wins');
    await eventually(() => page.getByLabel('Pick a colour: Main button', { exact: true }).inputValue(), '#f8d848');
    assert.match(page.problems.splice(0)[0], /Bad wins/);
    await assertHealthy(page);
  });

  it('loses nothing on the way to a game and back, or in a reload', async () => {
    const page = await openBuilder({ goal: 'lines:', 'over-text': 'Well done', theme: 'light' });
    const game = await snippet(page);
    await choose(page, 'A match');
    await control(page, 'wins').fill('5');
    const match = await snippet(page);
    assert.match(match, /<tetris-versus wins="5" theme="light" style="[^"]*">[^<]*<\/tetris-versus>$/);
    await page.reload();
    await preview(page).waitFor();
    assert.equal(await page.getByRole('radio', { name: 'A match' }).isChecked(), true);
    assert.equal(await snippet(page), match);
    await choose(page, 'A game');
    assert.equal(await snippet(page), game);
    await choose(page, 'A match');
    assert.equal(await snippet(page), match);
  });

  it('offers a frame only for a game', async () => {
    const page = await openBuilder();
    await choose(page, 'Frame');
    await choose(page, 'A match');
    assert.equal(await page.getByRole('radio', { name: 'Frame' }).count(), 0);
    assert.match(await snippet(page), /^<script type="module" src="tetris-game\/loader.js">/);
    await choose(page, 'A game');
    assert.match(await snippet(page), /^<iframe/);
  });

  it('resets the game that is out of sight too', async () => {
    const page = await openBuilder({ columns: '8' });
    await choose(page, 'A match');
    await control(page, 'wins').fill('5');
    await page.locator('#reset').click();
    assert.match(await snippet(page), /<tetris-versus style=/);
    await choose(page, 'A game');
    assert.match(await snippet(page), /<tetris-game style=/);
  });
});
