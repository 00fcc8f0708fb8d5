// The markup here is what markdown-it and MDX make of the rows, with and without their typography.
import { expect, fixture } from '@open-wc/testing';
import type { TetrisDiagram } from 'tetris-game-element';
import 'tetris-game-element';

/** The picture's size and its words, or else the error. */
async function outcomeOf(content: string): Promise<string> {
  const diagram = await fixture<TetrisDiagram>(`<tetris-diagram>${content}</tetris-diagram>`);
  await diagram.loaded;
  const picture = diagram.shadowRoot!.querySelector('svg');
  if (!picture) return diagram.shadowRoot!.querySelector('p')!.textContent!;
  return `${picture.getAttribute('viewBox')} ${picture.getAttribute('aria-label')}`;
}

describe('a diagram in Markdown', () => {
  it('gives its error the room that it needs, in a line of text', async () => {
    const diagram = await fixture<TetrisDiagram>('<tetris-diagram style="height: 1.2em">.T../TTQ.</tetris-diagram>');
    await diagram.loaded;
    expect(diagram.clientHeight).to.be.at.least(diagram.shadowRoot!.querySelector('p')!.offsetHeight);
    diagram.board = '.T../TTT.';
    await diagram.loaded;
    expect(diagram.clientHeight).to.be.below(20);
  });

  for (const [content, rows] of [
    ['<p>LL..ZZ…\nL…ZZSSOO\nLL.IIIIXOO</p>', 'LL..ZZ..../L...ZZSSOO/LL.IIIIXOO'],
    ['<p>LL…ZZ.I.I\nL…ZZSSOO\nLL.IIIIXOO</p>', 'LL..ZZ.I.I/L...ZZSSOO/LL.IIIIXOO'],
    ['<em>SS</em>______\nXXXX_XXXXX', '.SS......./XXXX.XXXXX'],
    ['<strong>XX</strong>\nXXX_XX', '..XX../XXX.XX'],
    ['#<em>##</em>__###', 'X.XX...XXX'],
    ['<strong>LL</strong>....\nLLLLLLLLL.', 'XXLLXX..../LLLLLLLLL.'],
    ['<em>________</em>\nLLLLLLLLL_', 'X........X/LLLLLLLLL.'],
    ['..<strong>LL</strong>......\nLLLLLLLLL.', '..LL....../LLLLLLLLL.'],
    ['<hr><p>XXXX..XXXX</p>', 'XXXX..XXXX'],
    ['<p>TTT_______</p><hr><p>XXXX__XXXX</p>', 'TTT......./........../XXXX..XXXX'],
    ['<h2>TTT-------</h2><p>XXXX--XXXX</p>', 'TTT......./........../XXXX..XXXX'],
    ['<ul><li>TTT.......</li><li>XXXX..XXXX</li></ul>', 'TTT......./XXXX..XXXX'],
    ['{{pfrow|T|<em>|</em>|‘J}}', 'T..J'],
    ['<pre><code>__XX__\n______\n**..**</code></pre>', '..XX../....../XX..XX'],
  ]) {
    it(`reads ${JSON.stringify(content)}`, async () => {
      expect(await outcomeOf(content))
        .to.equal(await outcomeOf(rows))
        .and.to.contain('Row 1');
    });
  }

  for (const [what, content] of Object.entries({
    'a heading that took hashes': '<h1># . . . . # # #</h1>',
    'a list that took the first cell of every row': '<ul><li>X X X X X X X X X</li><li>X X X X - X X X X</li></ul>',
    'a rule that may have been grey': '<p>**..******</p><hr>',
    'a rule under pieces alone': '<p>TTT_______</p><hr>',
    'nothing but headings': '<h4></h4><h4></h4>',
    'emphasis beside an ellipsis, in rows that are all short': '<p>…\nT****…*\n…<em>.</em>*****</p>',
    'nothing but rules': '<hr><hr>',
    'emphasis that may have been empty or grey': '<em>LL</em>_*****',
    'emphasis that leaves the width open': '<em>XXXX</em>',
  })) {
    it(`names the cause and the cure for ${what}`, async () => {
      expect(await outcomeOf(content)).to.match(/Markdown made.*code fence/);
    });
  }
});
