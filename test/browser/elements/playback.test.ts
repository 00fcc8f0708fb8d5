import { expect } from '@open-wc/testing';
import { choose, control, figuresOf, listen, mount, mountPlaying, pick, place, play } from '../../support/elements.js';
import { click, settle, type } from '../../support/elements.js';
import { play as playHeadless, start } from '../../support/headless.mjs';

const FIRST_HALF = '1000 hard 2000 +left 3000';
const newGame = () => start({ rules: 'guideline', board: 'XXX....XXX', queue: 'I' });
const MIDDLE = playHeadless(newGame(), FIRST_HALF).snapshot();
const RECORDED = playHeadless(newGame(), `${FIRST_HALF} 1 -left hard 5999`);
RECORDED.stop();
const REPLAY = `replay="${RECORDED.getReplay()}"`;

const timeOf = (game) => game.snapshot().time;

describe('a replay', () => {
  it('loads, plays to its end with no event, and can be watched again', async () => {
    const game = place(`${REPLAY} rules="plain"`);
    const events = listen(game);
    expect(game.status).to.equal('loading');
    await game.loaded;
    expect(game.status).to.equal('ready');
    game.start();
    play(game, '6000');
    expect(game.snapshot()).to.eql(MIDDLE);
    game.pause();
    game.resume();
    play(game, '60000');
    expect(game.snapshot()).to.eql(RECORDED.snapshot());
    game.start();
    expect(game.snapshot()).to.include({ status: 'playing', time: 0 });
    await settle();
    expect(events).to.be.empty;
  });

  it('takes no moves', async () => {
    const game = await mountPlaying(REPLAY);
    play(game, 'hard +right');
    await type('x', 'c', 'u');
    play(game, '6000');
    expect(game.snapshot()).to.eql(MIDDLE);
  });

  it('seeks either way, within its length', async () => {
    const game = await mount(REPLAY);
    game.seek(Infinity);
    expect(game.snapshot()).to.eql(RECORDED.snapshot());
    game.seek(6000);
    game.seek('soon');
    expect(game.snapshot()).to.eql({ ...MIDDLE, status: 'paused' });
    await settle();
    expect(figuresOf(game).Lines).to.equal('1');
    game.seek(-1);
    await settle();
    expect([timeOf(game), figuresOf(game).Lines]).to.eql([0, '0']);
  });

  it('has controls for play, pause, speed and position', async () => {
    const game = await mount(REPLAY);
    await choose(game, 'Watch');
    await pick(game, 'Speed', '4×');
    play(game, '1000');
    await choose(game, 'Pause');
    play(game, '1000');
    expect(game.snapshot()).to.include({ status: 'paused', time: 4000 });
    const bar = await control(game, 'Position');
    await pick(game, 'Position', bar.max / 2);
    expect(timeOf(game)).to.equal(6000);
    expect(bar).to.have.attribute('aria-valuetext', '0:06 / 0:12');
  });

  it('plays and pauses with Space, and seeks with the arrows', async () => {
    const game = await mount(REPLAY);
    game.focus();
    await type(' ', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
    expect(game.snapshot()).to.include({ status: 'playing', time: 5000 });
    await type(' ');
    expect(game.status).to.equal('paused');
  });

  it('plays at the speed shown, also when that was chosen after the end', async () => {
    const game = await mount(REPLAY);
    game.seek(Infinity);
    await pick(game, 'Speed', '4×');
    await choose(game, 'Watch');
    play(game, '1000');
    expect([timeOf(game), (await control(game, 'Speed')).value]).to.eql([4000, '4×']);
  });

  it('keeps Space while the seek bar or the speed has the focus', async () => {
    const game = await mount(REPLAY);
    await click(await control(game, 'Position'));
    await type(' ');
    expect(game.status).to.equal('playing');
    (await control(game, 'Speed')).focus();
    await type(' ');
    expect(game.status).to.equal('paused');
  });

  it('plays on when the page changes an option that it does not use', async () => {
    const game = await mountPlaying(REPLAY);
    play(game, '6000');
    Object.assign(game, { theme: 'light', startLevel: 5, handling: { das: 1 } });
    expect(game.snapshot()).to.eql(MIDDLE);
  });

  it('gives way to another replay, and to a game when the attribute goes', async () => {
    const game = await mountPlaying(REPLAY);
    game.replay = start({ startLevel: 9 }).getReplay();
    await game.loaded;
    expect(game).to.include({ status: 'ready', level: 9 });
    game.replay = null;
    const starts = listen(game, 'game-start');
    game.start();
    expect(starts).to.have.length(1);
  });

  it('can be set from the game-over event of the game that it records', async () => {
    const game = await mountPlaying();
    game.addEventListener('game-over', ({ detail }) => (game.replay = detail.replay));
    play(game, '100 hard 100');
    const { board } = game.snapshot();
    game.stop();
    await game.loaded;
    await choose(game, 'Watch');
    play(game, '200');
    expect(game.snapshot()).to.deep.include({ status: 'over', board });
  });

  it('waits for a game in progress', async () => {
    const game = await mountPlaying('touch-controls');
    game.replay = RECORDED.getReplay();
    await mount(REPLAY);
    await choose(game, 'Hard drop');
    expect(game.snapshot()).to.include({ status: 'playing', pieces: 1 });
    game.restart();
    play(game, '6000');
    expect(game.snapshot()).to.eql(MIDDLE);
  });
});
