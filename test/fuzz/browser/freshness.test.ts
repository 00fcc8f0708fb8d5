// Each part redraws only when a value that it selected changes. A value that it forgot would leave it stale.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { call, eventually, findAll, mount, mountPlaying, pictureOf, play, replace } from '../../support/elements.js';
import { calls, optionsFor } from '../../support/headless-arbitraries.mjs';
import { RULES } from '../../support/headless.mjs';

const OTHER_WORDS = Object.fromEntries(
  Object.keys(document.createElement('tetris-game').messages).map((key) => [key, `?${key}`]),
);

/** Any of a page's own messages change the `lang` attribute, so both looks have some. */
const USUAL_WORDS = { label: 'Tetris' };

/** All that the game shows or says, once its templates and canvases have caught up. */
async function appearanceOf(game) {
  const elements = () => [game, ...findAll(game, '*')];
  for (let depth = 0; depth < 3; depth++) await Promise.all(elements().map(({ updateComplete }) => updateComplete));
  return elements().flatMap((element) => element.shadowRoot?.innerHTML ?? element.toDataURL?.() ?? []);
}

async function expectFresh(game, moment) {
  // It brings the game's time up to the clock's.
  const { time } = game.snapshot();
  const shown = await appearanceOf(game);
  const pictureBefore = pictureOf(game);
  // Other tiles and other words leave nothing as it was, so the way back must draw it all anew.
  Object.assign(game, { theme: 'retro', messages: OTHER_WORDS });
  const other = await appearanceOf(game);
  expect(other.join(), 'the other look').to.include('?lines').and.not.include(pictureBefore);
  Object.assign(game, { theme: 'dark', messages: USUAL_WORDS });
  const redrawn = await appearanceOf(game);
  const stale = shown.filter((part, index) => part !== redrawn[index]).map((part) => part.slice(0, 500));
  expect(stale, `${moment}, at ${time} ms`).to.eql([]);
}

describe('what is on the screen is never stale', () => {
  for (const rules of RULES) {
    for (const mode of ['marathon', 'sprint', 'zen']) {
      it(`in random play of ${mode} under ${rules}`, async () => {
        const [[options, script]] = fc.sample(fc.tuple(optionsFor(rules, mode), calls({ undo: true })), {
          seed: rules.length + mode.length,
          numRuns: 1,
        });
        const board = 'XXX....XXX/'.repeat(6);
        const game = await mountPlaying('style="height: 200px"', {
          ...options,
          messages: USUAL_WORDS,
          board,
          queue: 'IIOI',
          startLevel: 3,
        });
        // A stopwatch, and the pace beside it, are meant to change only at each tenth of a second.
        const steps = script.filter(([method, ms]) => method !== 'advance' || ms % 100 === 0);
        for (const [method, argument] of [['tap', 'hard-drop'], ...steps, ['undo'], ['restore', 'nonsense']]) {
          call(game, method, argument);
          await expectFresh(game, `after ${method} ${argument}`);
        }
      });
    }
  }

  it('when the bot arrives behind the ready screen', async () => {
    replace(Math, 'random', { value: () => 0.123456789 });
    const game = await mount('', { messages: USUAL_WORDS });
    const empty = pictureOf(game);
    game.scrollIntoView();
    game.attract = true;
    await eventually(() => expect(pictureOf(game) === empty, 'the well is as it was').to.be.false);
    await expectFresh(game, 'at its first piece');
    play(game, '9000');
    await expectFresh(game, 'after nine seconds');
  });
});
