import { expect } from '@open-wc/testing';
import { easyLines, eventually, figuresOf, find, mount, mountPlaying, play, settle } from '../../support/elements.js';
import { textOf } from '../../support/elements.js';

describe('the figures', () => {
  const TOTALS = { Score: '0', Level: '1', Lines: '0' };
  const EXTRAS = { Best: '–', 'Last clear': '–' };

  for (const [attributes, figures] of Object.entries({
    'rules="standard"': { ...TOTALS, ...EXTRAS, Speed: '800 ms' },
    'rules="guideline"': { ...TOTALS, ...EXTRAS, Speed: '1,000 ms' },
    'rules="bomb"': { ...TOTALS, ...EXTRAS, Speed: '333 ms' },
    'rules="stages"': { Score: '0', Stage: '1', Lines: '0', ...EXTRAS, Speed: '1,400 ms' },
    'rules="plain"': { Lines: '0', Best: '–' },
    'mode="sprint"': { ...TOTALS, ...EXTRAS, Lines: '0/40', Time: '0:01.2', 'Pieces/s': '0' },
    'mode="marathon" goal="score:2000"': { ...TOTALS, ...EXTRAS, Score: '0/2,000', Speed: '800 ms' },
    'mode="ultra"': { ...TOTALS, ...EXTRAS, Time: '1:58.8', 'Pieces/s': '0' },
    'mode="zen"': { Score: '0', Lines: '0', Pieces: '0', 'Last clear': '–' },
    'goal="t-spin:2" queue="T"': { 'To play': '1', Lines: '0', 'Last clear': '–', Goal: 'T-Spin Double' },
  })) {
    it(`suit ${attributes}`, async () => {
      const game = await mountPlaying(attributes);
      play(game, '1200');
      await settle();
      expect(figuresOf(game)).to.eql(figures);
    });
  }

  it('name the last clear', async () => {
    const game = await mountPlaying(`start-level="4" queue="I" board="${Array(4).fill('.XXXXXXXXX').join('/')}"`);
    play(game, 'cw left*5 hard');
    await settle();
    expect(figuresOf(game)['Last clear']).to.equal('Tetris +3,200');
  });

  it('come with next and hold only where the rule set has them', async () => {
    const panelsOf = (game) => ['next', 'hold'].map((part) => textOf(find(game, `[part=${part}]`)));
    expect(panelsOf(await mount())).to.eql(['Next', 'Hold']);
    expect(panelsOf(await mount('rules="stages"'))).to.eql(['Next', '']);
    expect(panelsOf(await mount('rules="plain"'))).to.eql(['', '']);
  });
});

describe('callouts', () => {
  const calloutOf = (game) => textOf(find(game, 'tetris-callout'));

  for (const [words, attributes, script] of [
    ['Single +100', easyLines(2), 'hard'],
    ['Perfect clear Single +950 Combo 1', `${easyLines(2)} rules="guideline"`, 'hard hard'],
    [
      'T-Spin Double +1,200',
      'rules="guideline" queue="T" board="XXXX....../XXX...XXXX/XXXX.XXXXX"',
      'cw sonic cw hard',
    ],
    ['Blast +3', 'rules="bomb" queue="B"', 'hard'],
  ]) {
    it(`say "${words}"`, async () => {
      const game = await mountPlaying(attributes);
      play(game, script);
      await eventually(() => expect(calloutOf(game)).to.equal(words));
      game.restart();
      await settle();
      expect(calloutOf(game)).to.equal('');
    });
  }
});
