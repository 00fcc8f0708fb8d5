import { expect } from '@open-wc/testing';
import { renderDiagram } from 'tetris-game-element/engine';

const parse = (svg: string): Element => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
const BOARD = 'LL..ZZ..../L...XXSSOO';

/** The colour in the middle of a cell, when the SVG is shown as an image. */
async function colorAt(svg: string, x: number, rowFromTop: number): Promise<string> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const context = Object.assign(document.createElement('canvas'), { width: 400, height: 400 }).getContext('2d')!;
  context.drawImage(image, 0, 0);
  const [...channels] = context.getImageData(9 + 16 * x, 9 + 16 * rowFromTop, 1, 1).data.slice(0, 3);
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

describe('renderDiagram', () => {
  it('gives an image with each cell in its place and colour', async () => {
    const svg = renderDiagram(BOARD);
    const colors = await Promise.all([colorAt(svg, 0, 2), colorAt(svg, 6, 3), colorAt(svg, 2, 3)]);
    expect(colors).to.eql(['#ef913c', '#68d06a', '#090a0d']);
  });

  it('mirrors the board and the piece', () => {
    const cells = (xs: number[]): [number, number][] => [...xs.map((x): [number, number] => [x, 2]), [xs[0], 3]];
    const page = { board: BOARD.split('/'), piece: { type: 'J' as const, cells: cells([0, 1, 2]) } };
    const mirrored = { board: ['....SS..JJ', 'OOZZXX...J'], piece: { type: 'L' as const, cells: cells([9, 8, 7]) } };
    expect(renderDiagram(page, { mirror: true })).to.equal(renderDiagram(mirrored));
  });

  it('keeps a comment as text', () => {
    const comment = '</title><script>"&\'';
    const svg = parse(renderDiagram({ board: [], comment: `${comment}\0\ud800` }));
    expect([svg.querySelector('title')!.textContent, svg.querySelector('script, parsererror')]).to.eql([comment, null]);
  });

  for (const [what, text] of Object.entries({
    'wiki markup':
      '{{pfstart}}\n{{pfrowblank}}\n{{pfrow|l|LL| | |Z|z| | | | |}}\n{{pfrow|L| | | |G|g|S|S|O|O}}\n{{pfend}}',
    'a code fence': '```text\nLL..ZZ....\nL...XXSSOO\n```',
    'lines joined by spaces': 'LL..ZZ.... L...XXSSOO',
    'spaces inside rows': 'LL..Z Z....\nL...X XSSOO',
    typography: 'LL–ZZ….\nL—XXSSOO',
    "Markdown's escapes": 'LL\\_\\_ZZ....\\\nL...\\#\\#SSOO',
  })) {
    it(`reads ${what}`, () => expect(renderDiagram(text)).to.equal(renderDiagram(BOARD)));
  }

  for (const [text, board] of [
    ['JJJ…LLL/XXXXXX…/XXXX.XXXXX', 'JJJ....LLL/XXXXXX..../XXXX.XXXXX'],
    ['JJJ…LLL XXXXXX… XXXX.XXXXX', 'JJJ....LLL/XXXXXX..../XXXX.XXXXX'],
    ['…/.T…/TTT.', '.T../TTT.'],
    ['XXX…XXXX', 'XXX...XXXX'],
    ['T…./TTT..', 'T..../TTT..'],
  ]) {
    it(`reads ${text} as ${board}`, () => expect(renderDiagram(text)).to.equal(renderDiagram(board)));
  }

  it("reads the wiki's other looks of a block as the piece or grey, also with curled quotes", () => {
    expect(renderDiagram("{{pfrow|'J|‘L|’z|SG|ST|SS|N|F|Y|+| }}")).to.equal(renderDiagram('JLZXTSXXXX.'));
  });

  it('marks the wiki cells that it does not know, with one warning', () => {
    const { warn } = console;
    const warnings: string[] = [];
    console.warn = (message) => warnings.push(message);
    try {
      expect(renderDiagram('{{pfrow|Q|Q|??|T}}')).to.equal(renderDiagram('{{pfrow|-|D|–|T}}'));
    } finally {
      console.warn = warn;
    }
    expect(warnings).to.eql(['Unknown wiki cells are drawn as marked cells: "Q ??".']);
  });

  it("reads the wiki's P, for purple, as a T", () => {
    expect(renderDiagram('{{pfrow|P|p|T| }}')).to.equal(renderDiagram('TTT.'));
  });

  for (const [page, message, options] of [
    ['XXXXXXXXX/XXXX..XXXX', /row 1 has 9 cells, not 10/],
    ['JJJ…LLL/XXXXXX…', /typography.*row 1.*write them as "·"/],
    ['XXXX.XXXXX/X…XX…X', /typography.*row 2/],
    ['XX./X..', /3 cells, and a row has 4 to 24/],
    ['X'.repeat(25), /25 cells/],
    ['X.../'.repeat(44), /44 rows/],
    ['X'.repeat(250_001), /limit of 250,000/],
    ['{{pfrow|T| | | }}{{pfrow|T| | | }', /lacks one of its brackets/],
    ['v115@vhAAgH', /readFumenPages/],
    [{ board: [], piece: { type: '"><', cells: [[0, 0]] } }, /Bad page/],
    [null, /Bad page/],
    [BOARD, /Bad options: theme/, { theme: 'pink' }],
  ] as [never, RegExp, never][]) {
    it(`refuses with ${message}`, () => expect(() => renderDiagram(page, options)).to.throw(message));
  }
});
