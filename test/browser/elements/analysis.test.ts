import { expect } from '@open-wc/testing';
import {
  choicesOf,
  choose,
  control,
  easyLines,
  eventually,
  find,
  findAll,
  lookAtScreen,
  mount,
  play,
  preferReducedMotion,
  settle,
  termsOf,
  textOf,
  type,
} from '../../support/elements.js';

preferReducedMotion();

const SPRINT = `mode="sprint" rules="guideline" goal="lines:20" queue="${'O'.repeat(50)}"`;
const dialogOf = (game) => find(game, 'tetris-analysis');
const splitsOf = (game) => findAll(dialogOf(game), 'tr').map(textOf);

/** Two lines take `wait` ms, five pieces and one finesse fault. */
async function sprint(game, wait) {
  game.restart();
  for (let lines = 0; lines < 20; lines += 2) {
    play(game, `${wait - 600} +left 300 -left hard left*2 hard hard right*2 hard right*4 300 hard`);
  }
  await settle();
}

async function open(game) {
  await choose(game, 'Analysis');
  await eventually(() => expect(textOf(dialogOf(game))).to.include('Finesse faults'));
}

describe('the analysis of a result', () => {
  beforeEach(() => localStorage.clear());

  it('has the figures and the splits beside those of the best, even with no storage-key', async () => {
    const game = await mount(SPRINT);
    await sprint(game, 1000);
    await sprint(game, 2000);
    await open(game);
    expect(termsOf(dialogOf(game))).to.include({
      'Pieces/s': '2.5 Best: 5',
      'Keys/piece': '2.8 Best: 2.8',
      'Finesse faults': '10 Best: 10',
      'Attack/min': '300 Best: 600',
      Single: '0',
      Double: '10',
    });
    expect(splitsOf(game)).to.eql(['Lines This game Best', '1–10 0:10.0 0:05.0', '11–20 0:10.0 0:05.0']);
    const [own, best] = findAll(find(dialogOf(game), 'tbody'), '.bar').map((bar) => bar.getBoundingClientRect().width);
    expect(own)
      .to.be.closeTo(2 * best, 1)
      .and.above(20);
    expect(findAll(dialogOf(game), 'li')).to.be.empty;
  });

  it('sets a new best beside the old one', async () => {
    const game = await mount(`${SPRINT} storage-key="test"`);
    await sprint(game, 2000);
    await sprint(game, 1000);
    await open(game);
    expect(splitsOf(game).slice(0, 2)).to.eql(['Lines This game Old best', '1–10 0:05.0 0:10.0']);
    expect(findAll(dialogOf(game), 'li').map((row) => textOf(row).includes('This game'))).to.eql([true, false]);
  });

  it('plays an earlier game, and comes back to the list', async () => {
    const game = await mount(`${SPRINT} storage-key="test"`);
    await sprint(game, 1000);
    await sprint(game, 2000);
    await open(game);
    await choose(game, 'Watch: 0:10.00');
    await control(game, 'Back');
    play(game, '5000');
    expect(game).to.include({ status: 'playing', lines: 10 });
    await type('Escape');
    await eventually(() => expect(dialogOf(game)).to.exist);
    await lookAtScreen();
    await choose(game, 'Done');
    await choose(game, 'Watch replay');
    await control(game, 'Back');
    play(game, '5000');
    expect(game.lines).to.equal(4);
  });

  it('keeps the keys from the game until Escape closes it', async () => {
    const game = await mount(easyLines(1));
    game.start();
    game.stop();
    await open(game);
    expect(dialogOf(game).shadowRoot.activeElement).to.exist;
    expect(textOf(dialogOf(game))).not.to.match(/NaN|∞/);
    await type('r', 'Enter');
    expect(game.status).to.equal('over');
    await type('Escape');
    expect(dialogOf(game)).not.to.exist;
    await type('r');
    expect(game.status).to.equal('playing');
  });

  it('is not offered for a puzzle', async () => {
    const game = await mount('goal="lines:1" queue="I" board="XXX....XXX" autostart');
    play(game, 'hard');
    await settle();
    expect(choicesOf(game)).to.include('Watch replay').and.not.include('Analysis');
  });
});
