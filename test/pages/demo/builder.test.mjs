import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { projectPath } from '../../../scripts/project.mjs';
import { editorField, expectVerdict, loadText, pressInWell } from '../../support/drawing.mjs';
import { useSite, waitForValue } from '../embedding/support/site.mjs';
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

async function editorOf(page) {
  const editor = page.locator('form tetris-editor');
  await editor.scrollIntoViewIfNeeded();
  await editor.locator('[part=well]').waitFor();
  return editor;
}

describe("the builder's puzzles", () => {
  const SLOT = 'XX......../X...XXXXXX/XX.XXXXXXX';

  async function openDraft(draft) {
    const page = await openBuilder();
    await page.evaluate((entries) => sessionStorage.setItem('builder', JSON.stringify(entries)), Object.entries(draft));
    await page.reload();
    return page;
  }
  const draftOf = (page) => page.evaluate(() => Object.fromEntries(JSON.parse(sessionStorage.getItem('builder'))));

  it('are drawn in the editor, which judges them under the chosen rules and goal', async () => {
    const page = await openBuilder({ goal: 't-spin:', rules: 'guideline' });
    const editor = await editorOf(page);
    assert.equal(await page.locator('form :is([name=board], [name=queue], [name=hold]):visible').count(), 0);
    await loadText(editor, SLOT);
    await editorField(editor, 'Queue').fill('O');
    await expectVerdict(editor, 'It cannot be solved.');
    await editorField(editor, 'Hold').fill('T');
    await expectVerdict(editor, 'It can be solved.');
    assert.ok((await snippet(page)).includes(`rules="guideline" goal="t-spin:2" board="${SLOT}" queue="O" hold="T"`));
    await control(page, 'rules').selectOption('plain');
    assert.equal(await editor.evaluate(({ rules }) => rules), 'plain');
  });

  it('take a pattern and several goals, and the width of their board', async () => {
    const page = await openBuilder({ columns: '6' });
    const editor = await editorOf(page);
    await pressInWell(editor, 'x');
    await editorField(editor, 'Queue').fill('[IO]!');
    await editorField(editor, 'Goal').pressSequentially('lines:1 or score:10');
    assert.match(await snippet(page), /goal="lines:1 or score:10" columns="6" board="X\.{5}" queue="\[IO\]!"/);
    await loadText(editor, SLOT);
    assert.equal(await control(page, 'columns').inputValue(), '');
  });

  it('keep the text of a draft until the author changes it, also a board that cannot be read', async () => {
    for (const board of ['x_________\n###____###', 'XX?']) {
      const draft = { tag: 'tetris-game', goal: 'shape:XX........\nXX........', board, queue: 'o i' };
      const page = await openDraft(draft);
      const editor = await editorOf(page);
      assert.deepEqual(await draftOf(page), draft);
      await editorField(editor, 'Hold').fill('T');
      assert.deepEqual(await draftOf(page), { ...draft, hold: 'T' });
      assert.equal(page.problems.splice(0).length, board.includes('?') ? 1 : 0);
    }
  });

  it('show text that keeps the game from starting, with the cause, until it is mended', async () => {
    const cases = [
      ['board', 'XX?', SLOT],
      ['board', 'v115@!', SLOT],
      ['queue', 'T5?', 'T'],
    ];
    for (const [name, bad, good] of cases) {
      const page = await openDraft({ [name]: bad });
      await page.locator(`#field-${name}-hint strong`, { hasText: /^Bad / }).waitFor();
      assert.equal(await control(page, name).inputValue(), bad);
      await control(page, name).fill(good);
      await control(page, name).blur();
      await control(page, name).waitFor({ state: 'hidden' });
      assert.equal(await (await editorOf(page)).evaluate((editor, key) => editor[key], name), good);
      assert.match(page.problems.splice(0).join(), /^<tetris-editor>: Bad /);
    }
  });

  it('have a shape and hints, keep them over a reload, and say where hints do nothing', async () => {
    const page = await openBuilder();
    const editor = await editorOf(page);
    await loadText(editor, 'OO......../OO...IIII.');
    await editor.getByRole('button', { name: 'Shape as goal' }).click();
    await page.getByLabel('Help with the puzzle').check();
    await page.getByText('Only a puzzle has this help.').waitFor();
    await editorField(editor, 'Queue').fill('OI');
    await page.reload();
    await expectVerdict(await editorOf(page), 'It can be solved.');
    assert.equal(await page.locator('[aria-invalid=true]').count(), 0);
    const pasted = await paste(page, 'classic');
    await pasted.getByRole('button', { name: 'Show solution' }).click();
    await pasted.waitForFunction(() => document.querySelector('tetris-game').status === 'over');
    assert.deepEqual(await pasted.$eval('tetris-game', (game) => game.snapshot().board), ['OO........', 'OO...IIII.']);
  });
});

describe("the builder's diagrams", () => {
  it('gives the same diagram in the preview and in both snippets, with its caption as text', async () => {
    const page = await openBuilder({ 'size-cell': '30', rows: '5', 'piece-t': 'F06' }, 'A diagram');
    const editor = await editorOf(page);
    await loadText(editor, '<tetris-diagram board="TTT......." marks="1x*......." next="SZ"></tetris-diagram>');
    await editorField(editor, 'Hold').fill('I');
    await editorField(editor, 'Caption').fill(HOSTILE_TEXT);
    const expected = {
      board: 'TTT.......',
      marks: '1x*.......',
      next: 'SZ',
      hold: 'I',
      caption: HOSTILE_TEXT,
      rows: 5,
    };

    async function check(diagram) {
      await diagram.getByText(HOSTILE_TEXT).waitFor();
      assert.deepEqual(await propertiesOf(diagram, ...Object.keys(expected)), expected);
      assert.equal(await diagram.getAttribute('style'), 'font-size: 30px; --tetris-piece-t: #F06');
      assert.equal(await diagram.page().locator('img').count(), 0);
    }
    await check(page.locator('#preview tetris-diagram'));
    await assertHealthy(page);
    for (const format of ['loader', 'classic']) await check((await paste(page, format)).locator('tetris-diagram'));

    await page.getByRole('radio', { name: 'A game' }).check();
    assert.match(await snippet(page), /<tetris-game board="TTT\.{7}" hold="I" style/);
  });

  it('has a control for each of its settings, and keeps the width of an empty board', async () => {
    const page = await openBuilder({}, 'A diagram');
    const names = await page.locator('form [name]').evaluateAll((controls) => controls.map(({ name }) => name));
    const attributes = await page.evaluate(() => customElements.get('tetris-diagram').observedAttributes);
    assert.deepEqual(
      attributes.filter((name) => !names.includes(name)),
      ['messages'],
    );
    const columns = (await editorOf(page)).getByLabel('Columns');
    await columns.fill('4');
    await columns.blur();
    assert.match(await snippet(page), /<tetris-diagram board="\.{4}"><\/tetris-diagram>$/);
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
    await waitForValue(() => page.getByLabel('Pick a colour: Main button', { exact: true }).inputValue(), '#f8d848');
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
