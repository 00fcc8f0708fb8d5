import { expect, fixture } from '@open-wc/testing';
import type { TetrisDiagram } from 'tetris-game-element';
import 'tetris-game-element';
import { readFumenPages, renderDiagram } from 'tetris-game-element/engine';

/** Two pages with a garbage row. The first has the comment "#Q=[S](T)JOZ Keep it flat", and places the T. */
const QUIZ = 'v115@bhhlDeR4BeD8AeE81PYrAFLDmClcJSAVjrSAVG88AY?e88AZvaFDFbsRClotTASoEeEFb0sDsi+CAvhAAAA';
/** The row IITTSSZZL. in the classic colours. */
const CLASSIC = 'v115@bhxhxwR4BtglKeAAA';

async function diagramOf(attributes: string): Promise<TetrisDiagram> {
  const diagram = await fixture<TetrisDiagram>(`<tetris-diagram ${attributes}></tetris-diagram>`);
  await diagram.loaded;
  return diagram;
}
const find = (diagram: Element, selector: string): Element => diagram.shadowRoot!.querySelector(selector)!;
const words = (diagram: Element): string => find(diagram, 'svg').getAttribute('aria-label')!;
const parse = (svg: string): Element => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
const picture = (svg: string): string => svg.replace(/aria-label="[^"]*"/, '');

describe('an annotated diagram', () => {
  it('tells its marks, hold and queue, as renderDiagram does', async () => {
    const diagram = await diagramOf('board="XX.." marks="ttt. / 1X*." hold="i" next="s, z"');
    expect(words(diagram)).to.equal(
      'Tetris diagram. Row 1: 2 grey, 2 empty. Row 1, column 1: 1. Row 1, column 2: cross. Row 1, column 3: ring. ' +
        'Row 2, column 1–3: ghost T. Hold: I. Next: S, Z.',
    );
    const svg = parse(renderDiagram('XX..', { marks: 'TTT./1x*.', hold: 'I', next: 'SZ' }));
    expect(svg.getAttribute('aria-label')).to.equal(words(diagram));
    expect(svg.getAttribute('viewBox')).to.equal(find(diagram, 'svg').getAttribute('viewBox'));
  });

  it('gives each page its own marks, and follows a change', async () => {
    const diagram = await diagramOf('board="v115@vhCTJJxvB1xB" marks="1.........;;.........3" page="3"');
    expect(words(diagram)).to.match(/Row 1, column 10: 3\.$/);
    diagram.marks = null;
    await diagram.loaded;
    expect(words(diagram)).not.to.contain('column 10:');
  });

  it("draws a quiz's pieces in place of its text, at one size", async () => {
    const diagram = await diagramOf(`board="${QUIZ}"`);
    const size = find(diagram, 'svg').getAttribute('viewBox');
    expect(words(diagram)).to.contain('Garbage row: 4 grey, 1 empty, 5 grey. Hold: S. Next: T, J, O, Z.');
    diagram.page = 2;
    await diagram.loaded;
    expect(words(diagram)).to.contain('Hold: S. Next: J, O, Z.');
    expect(find(diagram, '[part=comment]').textContent).to.equal('Keep it flat');
    expect(find(diagram, 'svg').getAttribute('viewBox')).to.equal(size);
    const svg = renderDiagram((await readFumenPages(QUIZ))[0], { hold: 'L' });
    expect(svg).to.contain('Hold: L. Next: T, J, O, Z.').and.contain('<title>Keep it flat</title>');
  });

  it('draws no queue for a fumen without a quiz', async () => {
    expect(words(await diagramOf('board="v115@vhCTJJxvB1xB" hold="T"'))).to.match(/Hold: T\.$/);
  });

  it('honours the classic colours', async () => {
    const fills = (svg: string): string[] => svg.match(/<path fill="#[^>]*>/g)!.filter((path) => !/opacity/.test(path));
    const [page] = await readFumenPages(CLASSIC);
    expect(fills(renderDiagram(page))).to.have.members(fills(renderDiagram('ZZIITTSSL.')));
    expect(words(await diagramOf(`board="${CLASSIC}"`))).to.contain('2 I, 2 T, 2 S, 2 Z');
  });

  it('mirrors its marks and pieces', () => {
    expect(renderDiagram('X...', { marks: '1J.x', hold: 'S', next: 'LT', mirror: true })).to.equal(
      renderDiagram('...X', { marks: 'x.L1', hold: 'Z', next: 'JT' }),
    );
  });

  it('draws every sign as a different path', () => {
    const pictures = [...'.0123456789x*'].map((mark) => picture(renderDiagram('X...', { marks: `${mark}...` })));
    expect(new Set(pictures).size).to.equal(13);
    expect(pictures.join('')).not.to.contain('<text');
  });

  it("keeps the wiki's digits, crosses and ghosts, under the author's marks", () => {
    expect(renderDiagram('{{pfrow|1|2|X|-t|G}}', { marks: '.*...' })).to.equal(
      renderDiagram('....X', { marks: '1*xT.' }),
    );
  });

  it("lines the author's marks up with the wiki's at the bottom row", () => {
    expect(renderDiagram('{{pfrow|1| | |G}}', { marks: '.*../..2.' })).to.equal(
      renderDiagram('...X', { marks: '.*../1.2.' }),
    );
    expect(renderDiagram('{{pfrow|1| | |G}}{{pfrow|2| | |G}}', { marks: '.*..' })).to.equal(
      renderDiagram('...X/...X', { marks: '1.../2*..' }),
    );
  });

  it('keeps a caption as text', async () => {
    const caption = '<b>Flat</b> & low, </text> with a word that is longerthanthepictureiswide';
    const diagram = Object.assign(await diagramOf('board="XX.."'), { caption });
    await diagram.loaded;
    expect([find(diagram, '[part=caption]').textContent, find(diagram, 'b')]).to.eql([caption, null]);
    const svg = parse(renderDiagram('XX..', { caption }));
    expect([svg.querySelector('text')!.textContent, svg.querySelector('b, parsererror')]).to.eql([caption, null]);
  });

  for (const [marks, message] of [
    ['..........;........../..q.......', /^Bad marks: page 2, row 2, column 3 has "q"/],
    ['1..', /^Bad marks: page 1, row 1 has 3 cells, not 10/],
    [';;;1.........', /^Bad marks: they go on to page 4, but the last page is 3/],
  ] as const) {
    it(`refuses the marks ${marks}`, async () => {
      const diagram = await diagramOf('board="v115@vhCTJJxvB1xB"');
      const error = new Promise<CustomEvent>((done) => diagram.addEventListener('diagram-error', done));
      diagram.marks = marks;
      expect((await error).detail.message).to.match(message);
    });
  }

  it('takes null and empty text as options that are not set', () => {
    expect(renderDiagram('X...', { marks: null, hold: '', next: null, caption: ' ' })).to.equal(renderDiagram('X...'));
  });

  it('refuses bad pieces as options', () => {
    expect(() => renderDiagram('X...', { hold: 'TT' })).to.throw(/hold.*one of IOTSZJL/);
    expect(() => renderDiagram('X...', { next: 'TQ' })).to.throw(/next.*letters of IOTSZJL/);
  });
});
