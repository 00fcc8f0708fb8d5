import { expect, fixture } from '@open-wc/testing';
import type { TetrisDiagram } from 'tetris-game-element';
import 'tetris-game-element';

const SIX_PAGES = 'v115@vhFRQJUGJKJJvMJTNJGBJ';
const TWO_ROWS = 'Tetris diagram. Row 1, full: 6 grey, 4 I. Row 2: 2 empty, 2 grey, 2 empty, 4 L.';

async function diagramOf(attributes: string, content = ''): Promise<TetrisDiagram> {
  const diagram = await fixture<TetrisDiagram>(`<tetris-diagram ${attributes}>${content}</tetris-diagram>`);
  await diagram.loaded;
  return diagram;
}
const find = (diagram: Element, selector: string): HTMLElement => diagram.shadowRoot!.querySelector(selector)!;
const words = (diagram: Element): string | null => find(diagram, 'svg').getAttribute('aria-label');
const cellsHigh = (diagram: Element): number => Math.floor(parseFloat(find(diagram, 'svg').getAttribute('height')!));

function record(diagram: Element, type: string): unknown[] {
  const details: unknown[] = [];
  diagram.addEventListener(type, (event) => details.push((event as CustomEvent).detail));
  return details;
}

describe('<tetris-diagram>', () => {
  for (const [what, content] of Object.entries({
    lines: '\n  ..XX..LLLL\n  XXXXXXIIII\n',
    paragraphs: '<p>..XX..LLLL</p><p>&nbsp;</p><p>XXXXXXIIII</p>',
    breaks: '&nbsp;..XX..LLLL<br><!-- note -->XXXXXXIIII<br>',
    code: '<pre><code class="language-text">..XX..LLLL\nXXXXXXIIII</code><button>Copy</button></pre>',
    'bold letters': '..XX..<strong>LLLL</strong><br>XXXXXXIIII',
    'underscores that became bold': '<strong>XX</strong>LLLL\nXXXXXXIIII',
  })) {
    it(`reads its own text in ${what}`, async () => expect(words(await diagramOf('', content))).to.equal(TWO_ROWS));
  }

  it('follows its text, unless it has a board', async () => {
    const diagram = await diagramOf('', 'T...');
    diagram.firstChild!.nodeValue = 'O...';
    await new Promise((resolve) => setTimeout(resolve));
    expect(words(diagram)).to.contain('1 O');
    diagram.board = 'S...';
    await diagram.loaded;
    expect(words(diagram)).to.contain('1 S');
  });

  it('shows what the tallest page needs and one more, or the rows that are asked for', async () => {
    const diagrams = await Promise.all(['', `board=${SIX_PAGES}`, 'rows=2'].map((given) => diagramOf(given)));
    expect(diagrams.map(cellsHigh)).to.eql([4, 5, 2]);
  });

  it('turns its pages by button, key and property, and stops at the ends', async () => {
    const diagram = await diagramOf(`board=${SIX_PAGES} page=2`);
    const turns = record(diagram, 'page-change');
    find(diagram, '[aria-label="Next page"]').click();
    for (const key of ['Home', 'ArrowLeft']) diagram.dispatchEvent(new KeyboardEvent('keydown', { key }));
    diagram.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', altKey: true }));
    diagram.page = 99;
    await diagram.loaded;
    expect(turns).to.eql([{ page: 3 }, { page: 1 }, { page: 6 }]);
    expect([diagram.page, diagram.pages]).to.eql([6, 6]);
    expect(words(diagram)).to.contain('J piece in columns 4–6, rows 3–4.');
  });

  it('shows the cause of a fault as text, fires once, and recovers', async () => {
    const diagram = await diagramOf('');
    const errors = record(diagram, 'diagram-error');
    diagram.board = '<b>XXXXXXX';
    await diagram.loaded;
    diagram.mirror = true;
    await diagram.loaded;
    expect(errors).to.eql([{ message: find(diagram, 'p').textContent }]);
    expect([diagram.pages, find(diagram, 'p').textContent!.slice(0, 24)]).to.eql([0, 'Bad board: row 1 has "<"']);
    diagram.board = 'J...';
    await diagram.loaded;
    expect([words(diagram), find(diagram, 'p')]).to.eql(['Tetris diagram. Row 1: 3 empty, 1 L.', null]);
  });

  it('speaks the language of the page, or its own messages', async () => {
    const diagram = await diagramOf(`lang=de-AT board=X... messages='{"grey": "Schutt"}'`);
    expect(words(diagram)).to.equal('Tetris-Diagramm. Reihe 1: 1 Schutt, 3 leer.');
  });

  for (const [lang, name] of Object.entries({
    pt_BR: 'Diagrama de Tetris',
    JA: 'テトリスの図',
    'zh-TW': '俄羅斯方塊圖示',
    zh: '俄罗斯方块图示',
    nl: 'Tetris diagram',
    '?': 'Tetris diagram',
  })) {
    it(`is "${name}" in ${lang}`, async () => {
      expect(words(await diagramOf(`lang="${lang}" board=X...`))!.split('.')[0]).to.equal(name);
    });
  }

  it('keeps its page and its look when it moves into a frame', async () => {
    const diagram = await diagramOf(`board=${SIX_PAGES}`);
    find(diagram, '[aria-label="Next page"]').click();
    const frame = await fixture<HTMLIFrameElement>('<iframe></iframe>');
    if (frame.contentDocument!.readyState !== 'complete') await new Promise((loaded) => (frame.onload = loaded));
    frame.contentDocument!.body.append(diagram);
    await diagram.loaded;
    expect([diagram.page, getComputedStyle(find(diagram, '.ink-I')).fill]).to.eql([2, 'rgb(63, 207, 221)']);
  });
});
