import { expect } from '@open-wc/testing';
import {
  choose,
  eventually,
  find,
  findAll,
  listen,
  mount,
  mountPlaying,
  pictureOf,
  preferReducedMotion,
} from '../../support/elements.js';
import { play, screenOf, settle, textOf, type } from '../../support/elements.js';

preferReducedMotion();

const PUZZLE = 'hints goal="lines:2" board="XXXX..XX../XXXX..XX.." queue="SOO"';
const expectAdvice = (game, words) => eventually(() => expect(textOf(find(game, 'tetris-hints'))).to.include(words));

describe('hints', () => {
  it('are only for a puzzle that asks for them', async () => {
    for (const attributes of ['hints', 'hints mode="zen"', PUZZLE.replace('hints', '')]) {
      expect(findAll(await mount(attributes), 'tetris-hints')).to.be.empty;
    }
  });

  it('mark the next place until a piece locks, and make the game assisted', async () => {
    const game = await mountPlaying(PUZZLE);
    const [unmarked, ends] = [pictureOf(game), listen(game, 'game-over')];
    await choose(game, 'Hint');
    await expectAdvice(game, 'Hold, then put O on the dots Lands on row 1 at 5, 6; row 2 at 5, 6.');
    const marked = pictureOf(game);
    expect(marked === unmarked).to.be.false;
    await type('ArrowLeft', 'ArrowRight');
    expect(pictureOf(game) === marked).to.be.true;
    await type('c', ' ');
    expect(textOf(find(game, 'tetris-hints'))).to.equal('Hint Show solution');
    await choose(game, 'Hint');
    await expectAdvice(game, 'Put O on the dots Lands on row 1 at 9, 10');
    play(game, 'right*4 hard');
    expect(ends[0]).to.include({ reason: 'goal', assisted: true });
  });

  it('follow a hold, and go with the end of the game', async () => {
    const game = await mountPlaying(PUZZLE);
    await choose(game, 'Hint');
    await expectAdvice(game, 'Hold, then');
    game.tap('hold');
    await expectAdvice(game, 'Put O on the dots');
    game.stop();
    await settle();
    expect(textOf(find(game, 'tetris-hints'))).to.equal('Hint Show solution');
  });

  it('say when no solution is left', async () => {
    const game = await mountPlaying(PUZZLE);
    play(game, 'hard');
    await choose(game, 'Hint');
    await expectAdvice(game, 'No solution is left');
  });
});

describe('Show solution', () => {
  for (const [moment, reach] of Object.entries({
    'the ready screen': () => {},
    'half way': (game) => (game.start(), play(game, 'hold hard left')),
    'a dead end': (game) => (game.start(), play(game, 'hard')),
    'a failed puzzle': (game) => (game.start(), play(game, 'hard hard hard')),
  })) {
    it(`plays a piece at a time to the goal, from ${moment}`, async () => {
      const game = await mount(`${PUZZLE} rules="standard"`);
      reach(game);
      const ends = listen(game, 'game-over');
      await choose(game, 'Show solution');
      await expectAdvice(game, 'on the dots');
      const { pieces } = game.snapshot();
      play(game, '700');
      expect(game.snapshot().pieces).to.equal(pieces);
      play(game, '10000');
      expect(ends).to.have.length(1);
      expect(ends[0]).to.include({ reason: 'goal', assisted: true, pieces: 2 });
      await settle();
      expect(screenOf(game)).to.match(/^Practice/);
    });
  }

  for (const [cause, interrupt] of Object.entries({
    'the player moves': (game) => game.tap('left'),
    'the game is paused': (game) => (game.pause(), game.resume()),
    'the page restarts': (game) => game.restart(),
    'the page takes the hints away': (game) => (game.hints = false),
  })) {
    it(`stops when ${cause}`, async () => {
      const game = await mountPlaying(PUZZLE);
      await choose(game, 'Show solution');
      await expectAdvice(game, 'on the dots');
      interrupt(game);
      await settle();
      play(game, '10000');
      expect(game.snapshot()).to.include({ pieces: 0, hold: null });
    });
  }
});
