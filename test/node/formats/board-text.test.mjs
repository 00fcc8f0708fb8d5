import { describe, it } from 'node:test';
import { expect } from 'chai';
import { readFumen } from 'tetris-game-element/engine';
import { deal, start, times } from '../../support/headless.mjs';

const boardOf = (board, options = {}) => start({ board, ...options }).snapshot().board;

describe('board text', () => {
  const ROWS = ['T.........', '..........', 'XXXX..IOSZ'];

  for (const [form, text] of Object.entries({
    slashes: ROWS.join('/'),
    'slashes and spaces': `/ ${ROWS.join(' / ')} /`,
    'line feeds': ROWS.join('\n'),
    'Windows line ends and a byte order mark': `\ufeff${ROWS.join('\r\n')}\r\n`,
    'old Mac line ends': ROWS.join('\r'),
    'indents and blank rows': `\n\t${ROWS.join('  \n\n \u00a0 ')}\n  `,
    'invisible marks': `\u200b${ROWS.join('\u200b\n')}`,
    'small letters': ROWS.join('/').toLowerCase(),
    'underscores and hashes': ROWS.join('/').replaceAll('.', '_').replaceAll('X', '#'),
    'ellipses for dots': ROWS.join('/').replaceAll('...', '…'),
    'a row count': `3\n${ROWS.join('\n')}`,
    'a count of rows to clear': `4\r\n${ROWS.join('\r\n')}`,
    'G for grey': ROWS.join('/').replaceAll('XX', 'Gg'),
    'blocks and dashes': ROWS.join('/').replaceAll('X', '█').replaceAll('.', '-'),
    'spaces between cells': ROWS.map((row) => [...row].join(' ')).join('\n'),
    'tabs between cells': ROWS.map((row) => [...row].join('\t')).join('\n'),
    'walls and a code fence': `\`\`\`\n|${ROWS.join('|\n|')}|\n\`\`\``,
    'full-width letters': ROWS.join('/').replaceAll('X', 'Ｘ').replaceAll('.', '＿'),
    'empty rows on top': ['__________', ...ROWS].join('/'),
  })) {
    it(`may have ${form}`, () => {
      expect(boardOf(text)).to.eql(ROWS);
    });
  }

  for (const [text, row] of [
    ['🟥🟧🟨🟩🟦🟪🟫⬛⬛⬛', 'ZLOSJTX...'],
    ['🟥🟧🟨🟩🟦🟪🟫⬜⬜⬜', 'ZLOSJTX...'],
    ['⬜\ufe0f⬜⬜⬛\ufe0f⬛⬛⬛⬜⬜⬜', 'XXX....XXX'],
    ['⬛⬛⬛....⬜⬜⬜', 'XXX....XXX'],
  ]) {
    it(`reads ${text} as ${row}`, () => {
      expect(boardOf(text)).to.eql([row]);
    });
  }

  for (const [text, rows, options] of [
    ['JJJ…LLL/XXXXXX…', ['JJJ....LLL', 'XXXXXX....']],
    ['…/T…/…/XX…XXXXXX', ['T.........', '..........', 'XX..XXXXXX']],
    ['X…XX…XXX', ['X..XX..XXX']],
    ['X…XX…X/XX..XXXXXX', ['X...XX...X', 'XX..XXXXXX']],
    ['X….X…X', ['X....X...X']],
    ['X–X—XXX/X—XXXXXXX', ['X..X...XXX', 'X..XXXXXXX']],
    ['X – X X X X X X X X', ['X.XXXXXXXX']],
    ['X…X', ['X....X'], { columns: 6 }],
  ]) {
    it(`gets back the empty cells that typography took from ${text}`, () => {
      expect(boardOf(text, options)).to.eql(rows);
    });
  }

  it('loses its full rows, which score nothing', () => {
    const snapshot = start({ board: ['J.........', 'XXXXXXXXXX', 'L.........'] }).snapshot();
    expect(snapshot).to.deep.include({ board: ['J.........', 'L.........'], score: 0, lines: 0 });
  });

  it('may be 23 rows tall', () => {
    expect(boardOf(times(23, 'X.........'))).to.have.length(23);
  });

  for (const [text, message] of [
    [times(24, 'X.........'), /board.*24 rows.*23/],
    ['X........./X........', /row 2 has 9 cells/],
    ['\n\nX..........', /row 1 has 11 cells/],
    ['X........./....?.....', /row 2 has "\?"/],
    ['🎮.........', /row 1 has "🎮"/],
    ['XXX    XXX', /row 1 has 6 cells/],
    ['X…/X…XX…X', /typography.*row 2.*write them as "·"/],
    ['X—X…X', /typography.*row 1/],
    ['XXXXXXXXX…', /typography.*row 1.*lost/],
    ['X……X', /row 1 has 8 cells/],
    ['4', /row 1 has "4"/],
    ['B.........', /row 1 has "B"/],
    ['v115@vhAAgH', /fumen.*readFumen/],
    [{}, /board.*expected text/],
  ]) {
    it(`is refused with ${message}`, () => {
      expect(() => boardOf(text)).to.throw(message);
    });
  }
});

describe('a fumen', () => {
  it('becomes board text in a browser too', async () => {
    const { board } = await readFumen('v115@HhilEeR4glRpDeR4wwg0RpCeBtxwJeAgH');
    expect(boardOf(board)).to.eql(['LLL.....SS', 'LOO....SST', 'JOO...ZZTT']);
  });
});

describe('queue text', () => {
  for (const queue of ['TIO', 't, i, o', ' T I\r\nO ', 't;i;o;']) {
    it(`may be ${JSON.stringify(queue)}`, () => {
      expect(deal({ queue }, 3)).to.equal('TIO');
    });
  }

  it("comes before the seed's own pieces", () => {
    expect(deal({ queue: 'OOO' }, 17)).to.equal(`OOO${deal({}, 14)}`);
  });

  it('holds up to 1,000 pieces', () => {
    expect(deal({ queue: 'O,'.repeat(1000) }, 1000)).to.equal('O'.repeat(1000));
    expect(() => start({ queue: 'O'.repeat(1001) })).to.throw(/queue.*1001 pieces/);
  });

  it('names a letter that the rule set lacks', () => {
    expect(() => start({ queue: 'T, X' })).to.throw(/piece 2 is "X"/);
    expect(() => start({ queue: 'R' })).to.throw(/piece 1 is "R"/);
  });
});
