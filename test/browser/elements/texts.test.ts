import { expect, fixtureSync } from '@open-wc/testing';
import {
  catchWarnings,
  choicesOf,
  easyLines,
  eventually,
  figuresOf,
  find,
  legendOf,
  mount,
} from '../../support/elements.js';
import { mountPlaying, play, screenOf, settle, wellOf } from '../../support/elements.js';

const expectChoices = (game, ...choices) => eventually(() => expect(choicesOf(game)).to.eql(choices));

describe('the language', () => {
  for (const tag of ['de', 'DE-at', 'de_DE']) {
    it(`is German for lang="${tag}"`, async () => {
      await expectChoices(await mount(`lang="${tag}"`), 'Starten');
    });
  }

  for (const [tag, start] of Object.entries({
    'pt-BR': 'Jogar',
    'es-419': 'Jugar',
    zh: '开始',
    'zh-CN': '开始',
    'zh-Hans-HK': '开始',
    'zh-TW': '開始',
    zh_HK: '開始',
  })) {
    it(`falls back from lang="${tag}" to the nearest that there is`, async () => {
      await expectChoices(await mount(`lang="${tag}"`), start);
    });
  }

  it('reaches the figures, their digits and the legend', async () => {
    const game = await mountPlaying(`lang="de" start-level="12" ${easyLines(1)}`);
    play(game, 'hard');
    await eventually(() => expect(figuresOf(game)).to.include({ Punkte: '1.200', Reihen: '1' }));
    expect(legendOf(game).Ablegen).to.equal('Leer');
  });

  it('groups digits as the page does, even where the words stay English', async () => {
    const game = await mount('rules="guideline"');
    game.lang = 'nl';
    await eventually(() => expect(figuresOf(game).Speed).to.equal(`${(1000).toLocaleString('nl')} ms`));
  });

  it('follows the nearest lang, through a shadow root and as it changes', async () => {
    const game = await mount();
    const host = fixtureSync('<div lang="de"></div>');
    host.attachShadow({ mode: 'open' }).append(game);
    await expectChoices(game, 'Starten');
    for (const unknown of ['nl', '', 'not a tag']) {
      host.lang = unknown;
      await expectChoices(game, 'Start');
      host.lang = 'de';
      await expectChoices(game, 'Starten');
    }
    game.lang = 'en';
    await expectChoices(game, 'Start');
  });

  it('yields to messages, which may use the same blanks', async () => {
    const game = await mountPlaying('lang="de"', { messages: { resume: 'Los', milliseconds: '{count} Millis' } });
    game.pause();
    await expectChoices(game, 'Los', 'Neustart', 'Beenden', 'Einstellungen');
    expect(figuresOf(game).Tempo).to.equal('800 Millis');
  });
});

describe('a count', () => {
  const AIMS = {
    ru: { 1: 'Соберите линию', 2: '2 линии', 5: '5 линий', 11: '11 линий', 21: '21 линию' },
    pl: { 1: 'Usuń linię', 2: '2 linie', 12: '12 linii', 21: '21 linii', 22: '22 linie' },
    'ar-u-nu-latn': { 1: 'صفًا واحدًا', 2: 'امسح صفين', 3: '3 صفوف', 11: '11 صفًا', 100: '100 صف ' },
  };

  async function expectAims(game, aims) {
    game.mode = 'marathon';
    for (const [count, aim] of Object.entries(aims)) {
      game.goal = `lines:${count}`;
      await eventually(() => expect(screenOf(game)).to.include(aim));
    }
  }

  for (const [tag, aims] of Object.entries(AIMS)) {
    it(`takes its plural form in ${tag}`, async () => expectAims(await mount(`lang="${tag}"`), aims));
  }

  it("takes the page's own forms, in a language that the game lacks", async () => {
    const messages = { goalLines: 'Smaž {count} řad', goalLines_few: 'Smaž {count} řady' };
    await expectAims(await mount('lang="cs"', { messages }), { 3: 'Smaž 3 řady', 5: 'Smaž 5 řad ' });
  });

  it("never mixes the language's forms into a text that the page has reworded", async () => {
    await expectAims(await mount('lang="ru"', { messages: { goalLines: 'Ряды: {count}' } }), {
      2: 'Ряды: 2',
      21: 'Ряды: 21',
    });
  });
});

describe('the messages attribute', () => {
  for (const [title, json, start] of [
    ['JSON', '{"start": "Go"}', 'Go'],
    ['JSON whose quotes an editor has curled', '{“start”: “Go”}', 'Go'],
    ['curled quotes inside a text', '{"start": "“Go”"}', '“Go”'],
    ['markup as text', '{"start": "<b>Go</b>"}', '<b>Go</b>'],
  ]) {
    it(`takes ${title}`, async () => {
      const warnings = catchWarnings();
      await expectChoices(await mount(`messages='${json}'`), start);
      expect(warnings).to.eql([]);
    });
  }

  for (const [json, cause] of [
    ['{start: Go}', 'expected JSON'],
    ['["Go"]', 'expected an object'],
    ['{"strat": "Go"}', 'strat'],
    ['{"start": 1}', 'expected text'],
  ]) {
    it(`warns once of ${json}, and keeps the usual texts`, async () => {
      const warnings = catchWarnings();
      await expectChoices(await mount(`messages='${json}'`), 'Start');
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(cause);
    });
  }
});

describe('the live region', () => {
  const spokenBy = (game) => find(game, '[aria-live=polite]').textContent;
  const expectSpoken = (game, words) => eventually(() => expect(spokenBy(game)).to.include(words));

  it('announces clears, level-ups, pauses and the end, but no move', async () => {
    const game = await mountPlaying(easyLines(10));
    await expectSpoken(game, 'Marathon');
    play(game, 'left right');
    await settle();
    expect(spokenBy(game).trim()).to.equal('Marathon');
    play(game, 'hard 300');
    await expectSpoken(game, 'Single. +100');
    for (let count = 1; count < 10; count++) play(game, 'hard 300');
    await expectSpoken(game, 'Level 2');
    game.pause();
    await expectSpoken(game, 'Paused');
    game.stop();
    await expectSpoken(game, 'Game Over. Score 1,000. Lines 10. Level 2');
  });

  it('changes even when it says the same again', async () => {
    const game = await mountPlaying(easyLines(3));
    await expectSpoken(game, 'Marathon');
    play(game, 'hard 300');
    await expectSpoken(game, 'Single');
    const first = spokenBy(game);
    play(game, 'hard 300');
    await settle();
    expect(spokenBy(game)).to.include('Single').and.not.equal(first);
  });

  it('does not give the figures of the next game as the result of the last', async () => {
    const game = await mountPlaying(`${easyLines(1)} goal="lines:1"`);
    await expectSpoken(game, 'Clear a line');
    game.addEventListener('line-clear', () => game.restart());
    play(game, 'hard');
    await expectSpoken(game, 'Single');
    expect(spokenBy(game)).not.to.include('Not solved');
  });

  it('narrates every move of a game that waits for the player', async () => {
    const game = await mountPlaying('mode="zen" queue="OTI" previews="1"');
    await expectSpoken(game, 'O in columns 5 to 6. Lands on row 1 at 5, 6; row 2 at 5, 6. Next: T. Hold: empty.');
    play(game, 'left');
    await expectSpoken(game, 'O in columns 4 to 5.');
    play(game, 'hard');
    await expectSpoken(game, 'Next: I. Hold: empty. Column heights: 0, 0, 0, 2, 2, 0, 0, 0, 0, 0.');
  });
});

describe("the well's text twin", () => {
  const wordsOf = (part) => (part.hidden ? '' : (part.getAttribute('aria-label') ?? part.textContent));
  const twinOf = (game) => [...wellOf(game).children].map(wordsOf).join(' ').trim();

  it('describes the piece, where it would land and the stack, except in a pause', async () => {
    const game = await mountPlaying('queue="I" board="X........./XXXX..XXXX"');
    play(game, 'right');
    await eventually(() =>
      expect(twinOf(game)).to.equal(
        'I in columns 5 to 8. Lands on row 2 at 5, 6, 7, 8. Column heights: 2, 1, 1, 1, 0, 0, 1, 1, 1, 1. ' +
          'Open cells: row 1 at 5, 6; row 2 at 2, 3, 4, 5, 6, 7, 8, 9, 10.',
      ),
    );
    game.pause();
    await settle();
    expect(twinOf(game)).to.equal('');
  });

  it('comes with names for the next and the held pieces', async () => {
    const game = await mountPlaying('queue="TSZL" hold="J"');
    const labelOf = (part) => find(find(game, `[part=${part}]`), '[role=img]').getAttribute('aria-label');
    expect([labelOf('next'), labelOf('hold')]).to.eql(['Next: S, Z, L', 'Hold: J']);
  });
});
