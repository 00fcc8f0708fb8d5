import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { editorField, loadText } from '../support/drawing.mjs';
import { switchOn, useSite } from './browser.mjs';
import { draw, inspector, publishFromEditor, setting, startPostWithBlock } from './editor.mjs';
import { attributesOfGames, AWKWARD_TEXT, fetchedFiles, paragraph, shortcodeBlock } from './games.mjs';

const ROWS = ['T.........', 'TT.XXXXXXX'];
const WIKI_ROWS = ['{{pfrow|T| | | | | | | | | }}', '{{pfrow|T|T| |G|G|G|G|G|G|G}}'];
const IN_WORDS = 'Tetris diagram. Row 1: 2 T, 1 empty, 7 grey. Row 2: 1 T, 9 empty.';
const FUMEN = 'v115@vhFRQJUGJKJJvMJTNJGBJ';

const enclose = (text) => `[tetris-diagram]${text}[/tetris-diagram]`;
const diagramBlock = (settings) => `<!-- wp:tetris-game-element/diagram ${JSON.stringify(settings)} /-->`;
const SHORTCODE = `[tetris-diagram board="${ROWS.join('/')}"]`;
const TAG = `<tetris-diagram>\n${ROWS.join('\n')}\n</tetris-diagram>`;

/** Each is the same board, as an editor saves it. */
const SPELLINGS = [
  SHORTCODE,
  enclose(`\n${ROWS.join('\n')}\n`),
  `[Tetris_Diagram board=“${ROWS.join('<br>').replaceAll('...', '…')}” /]`,
  enclose(`\n${WIKI_ROWS.join('\n')}\n`),
  enclose(WIKI_ROWS.join('<br>').replaceAll(' ', '&nbsp;')),
  `[tetris-diagram board="${WIKI_ROWS.join('')}"]`,
  enclose(`<code>${ROWS.join('</code><br><code>')}</code>`),
];

/** What each diagram says to a screen reader, or else the cause that it shows. */
function readDiagrams(page) {
  return page.locator('tetris-diagram').evaluateAll(async (diagrams) => {
    await customElements.whenDefined('tetris-diagram');
    await Promise.all(diagrams.map(({ loaded }) => loaded));
    return diagrams.map(({ shadowRoot }) => shadowRoot.querySelector('svg')?.ariaLabel ?? shadowRoot.textContent);
  });
}

describe('the diagram shortcode', () => {
  const site = useSite();
  const assertBoards = async (page, count) => assert.deepEqual(await readDiagrams(page), Array(count).fill(IN_WORDS));

  for (const role of ['administrator', 'author']) {
    it(`reads the board however an ${role}'s editor saves it`, async () => {
      const inParagraphs = ['[tetris-diagram]', ...ROWS, '[/tetris-diagram]'].map(paragraph).join('\n\n');
      const code = `<!-- wp:code --><pre class="wp-block-code"><code>${ROWS.join('\n')}</code></pre><!-- /wp:code -->`;
      const inCode = paragraph('[tetris-diagram]') + code + paragraph('[/tetris-diagram]');
      const blocks = [...SPELLINGS.map(paragraph), ...SPELLINGS.map(shortcodeBlock), inParagraphs, inCode];
      await assertBoards(await site.visit(await site.publish(blocks.join('\n\n'), role)), blocks.length);
      const classic = await site.visit(await site.publish(SPELLINGS.join('\n\n'), role));
      await assertBoards(classic, SPELLINGS.length);
      assert.equal(await classic.locator('p > tetris-diagram').count(), SPELLINGS.length);
    });
  }

  it('works in a template, a pattern, a widget and a field that was formatted first', async () => {
    const text = `${SHORTCODE} and ${enclose(`\n${ROWS.join('\n')}\n`)}`;
    const { slug } = await site.save('templates', {
      slug: `test-${crypto.randomUUID()}`,
      content: shortcodeBlock(text),
    });
    const { link } = await site.save('pages', { title: 'A page', status: 'publish', template: slug });
    await assertBoards(await site.visit(link), 2);
    const { id } = await site.save('blocks', { title: 'A pattern', status: 'publish', content: paragraph(text) });
    await assertBoards(await site.visit(await site.publish(`<!-- wp:block {"ref":${id}} /-->`)), 2);

    const url = await site.publish(text);
    const page = await site.visit(`${url}&as-field`);
    await assertBoards(page, 2);
    await switchOn(page, 'classic-theme');
    for (const place of ['text-widget', 'flushed-php', 'php-after-footer']) {
      await page.goto(`${url}&as=${place}`);
      await assertBoards(page, 2);
    }
  });

  it('takes pieces, marks and a caption, which typography leaves as they were typed', async () => {
    const caption = `It's 2x4 -- so... :) <b> & “then” – this…`;
    const expected = { board: ROWS.join('/'), hold: 'I', next: 'SZ', marks: '1x2......*/..ttt.....', caption };
    const escaped = { ...expected, caption: caption.replace('&', '&amp;').replace('<b>', '&lt;b&gt;') };
    const pairs = Object.entries(escaped).map(([name, value]) => `${name}="${value}"`);
    const shortcode = `[tetris-diagram ${pairs.join(' ')}]`;
    const typeset = shortcode.replace('1x2......', '1×2……');
    const content = [paragraph(shortcode), paragraph(typeset), shortcodeBlock(shortcode), diagramBlock(escaped)];
    const { slug } = await site.save('templates', { slug: `test-${crypto.randomUUID()}`, content: content.join('') });
    const { link } = await site.save('pages', { title: 'A page', status: 'publish', template: slug });

    for (const url of [await site.publish(content.join('\n\n'), 'author'), link]) {
      const page = await site.visit(url);
      assert.deepEqual(await attributesOfGames(page, 'tetris-diagram'), Array(4).fill(expected));
      await readDiagrams(page);
      assert.equal(await page.getByText(caption, { exact: true }).count(), 4);
    }
  });

  it('fits in a line of text', async () => {
    const line = 'Keep the [tetris-diagram board=".T../TTT." rows="2" height="1.2em"] for last.';
    const page = await site.visit(await site.publish(paragraph(line) + paragraph('[tetris-diagram size=30]')));
    await readDiagrams(page);
    const sentence = page.locator('p', { hasText: /Keep the.*for last/ });
    const fontSize = await sentence.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
    assert.ok((await sentence.boundingBox()).height < 2 * fontSize);
    assert.equal(await sentence.locator('tetris-diagram svg').count(), 1);
    assert.equal(Math.round((await page.locator('tetris-diagram').last().boundingBox()).width / 30), 10);
  });

  it('keeps what was typed as text', async () => {
    const typed = '"><img src=x> :) 8) [gallery] &';
    const hostile = '[tetris-diagram onclick="go()" style="color:red" size="1px;color:red"]';
    const content = [
      enclose(typed.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`)),
      hostile,
      '[[tetris-diagram]]',
    ];
    const page = await site.visit(await site.publish(content.map(paragraph).join('')));
    const attributes = await page
      .locator('tetris-diagram')
      .evaluateAll((diagrams) => diagrams.map((diagram) => [...diagram.attributes].map(({ value }) => value)));
    assert.deepEqual(attributes, [[typed], []]);
    assert.match((await readDiagrams(page))[0], /Bad board/);
    assert.equal(await page.getByText('[tetris-diagram]', { exact: true }).count(), 1);
  });

  it('leaves a link in a feed, and nothing in an excerpt', async () => {
    const texts = [`One ${SHORTCODE} two ${enclose(WIKI_ROWS.join('<br>'))} three.`, 'Write [[tetris-diagram]].'];
    const content = texts.map(paragraph).join('\n') + diagramBlock({ board: FUMEN });
    const { link, excerpt } = await site.save('posts', { title: 'A post', status: 'publish', content });
    const page = await site.newVisitor();
    await page.setContent(excerpt.rendered);
    assert.equal(await page.locator('body').innerText(), 'One two three. Write [tetris-diagram].');
    const feed = await (await page.request.get(`${link}&feed=rss2&withoutcomments=1`)).text();
    assert.doesNotMatch(feed, /<tetris-|pfrow|v115|JavaScript/);
    assert.equal(feed.split(`<a href="${link}">See the diagram on the website.</a>`).length - 1, 3);
  });
});

describe('a page of diagrams', () => {
  const site = useSite();

  it('loads only their code, for a bare tag too', async () => {
    const page = await site.newVisitor();
    for (const content of [SHORTCODE, `<!-- wp:html -->${TAG}<!-- /wp:html -->`]) {
      await page.goto(await site.publish(content));
      assert.deepEqual(await readDiagrams(page), [IN_WORDS]);
      assert.deepEqual(await fetchedFiles(page), ['diagram', 'loader', 'registry', 'start.min']);
    }
  });

  it('loads the game when a reader asks to play', async () => {
    const page = await site.visit(await site.publish(`[tetris-diagram playable]\n${FUMEN}\n[/tetris-diagram]`));
    await readDiagrams(page);
    assert.deepEqual(await fetchedFiles(page), ['diagram', 'fumen', 'loader', 'registry', 'start.min']);
    await page.getByRole('button', { name: 'Play from here' }).click();
    await page.locator('tetris-game:state(playing)').waitFor();
    assert.ok((await fetchedFiles(page)).includes('game'));
  });
});

describe('the diagram block', () => {
  const site = useSite();

  it('has a live preview, and publishes what an author has set', async () => {
    const page = await site.signIn('author');
    const canvas = await startPostWithBlock(page, 'Tetris diagram', 'tetris-diagram svg');
    await draw(page, (editor) => loadText(editor, WIKI_ROWS.join('\n')));
    await setting(page, 'Size of a block in pixels').fill('30');
    await setting(page, 'Let readers play from here').check();
    await setting(page, 'Button that starts the game').fill(AWKWARD_TEXT);

    for (const place of [canvas, await site.visit(await publishFromEditor(page))]) {
      assert.deepEqual(await readDiagrams(place), [IN_WORDS]);
      assert.equal(await place.locator('tetris-diagram').evaluate(({ style }) => style.fontSize), '30px');
      assert.equal(await place.locator('tetris-diagram button:visible').textContent(), AWKWARD_TEXT);
    }
  });

  it('publishes the marks, the pieces and the caption that were set in the editor, as text', async () => {
    const page = await site.signIn('author');
    await startPostWithBlock(page, 'Tetris diagram', 'tetris-diagram svg');
    const drawn = { board: ROWS.join('/'), marks: '1x2......*', hold: 'I', next: 'SZ' };
    const pairs = Object.entries(drawn).map(([name, value]) => `${name}="${value}"`);
    await draw(page, async (editor) => {
      await loadText(editor, `<tetris-diagram ${pairs.join(' ')}></tetris-diagram>`);
      await editorField(editor, 'Caption').fill(AWKWARD_TEXT);
    });
    assert.equal(await setting(page, 'Caption').inputValue(), AWKWARD_TEXT);
    const post = await site.visit(await publishFromEditor(page));
    assert.deepEqual(await attributesOfGames(post, 'tetris-diagram'), [{ ...drawn, caption: AWKWARD_TEXT }]);
  });

  it('has a setting for each attribute, which can be translated', async () => {
    execFileSync('php', [`${process.env.WORDPRESS_ROOT}/translate.php`]);
    const page = await site.signIn('author');
    await switchOn(page, 'translated');
    await startPostWithBlock(page, 'Tetris diagram', 'tetris-diagram svg');
    const { panels, diagramOptions } = await page.evaluate(() => {
      const { diagram, diagramOptions } = window.tetrisGameBlock;
      return { panels: diagram.panels, diagramOptions };
    });
    const fields = Object.values(panels).flatMap((panel) => Object.keys(panel.fields));
    assert.deepEqual([...fields, 'lang'].sort(), [...diagramOptions.map(({ attribute }) => attribute), 'size'].sort());
    const texts = await inspector(page).locator('h2 button, .tetris-game-fields :is(p, label)').allTextContents();
    assert.deepEqual(
      texts.filter((text) => !/^«.*»$/.test(text)),
      ['Advanced'],
    );
  });
});
