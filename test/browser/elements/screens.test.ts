import { expect } from '@open-wc/testing';
import { choicesOf, choose, click, easyLines, eventually, figuresOf, holding, listen } from '../../support/elements.js';
import { mount, mountPlaying, namesOf, overlayOf, pictureOf, play, screenOf, settle } from '../../support/elements.js';
import { control, termsOf, type } from '../../support/elements.js';
import { leftOf } from '../../support/headless.mjs';

describe('the ready screen', () => {
  it('asks for a click, or names the key once it has the focus', async () => {
    const game = await mount();
    expect(screenOf(game)).to.match(/^Marathon .* Start Click to play$/);
    game.focus();
    await settle();
    expect(screenOf(game)).to.match(/Start Press Enter$/);
  });

  it('names no key while a control has the focus, and its buttons stay where they are', async () => {
    const game = await mount('menu');
    game.focus();
    await settle();
    const { top } = (await control(game, 'Start')).getBoundingClientRect();
    await type('Tab');
    expect(screenOf(game)).to.match(/Start Settings$/);
    expect((await control(game, 'Start')).getBoundingClientRect().top).to.equal(top);
  });

  for (const [target, start] of Object.entries({
    'its button': (game) => choose(game, 'Start'),
    'the well': (game) => click(overlayOf(game), 0.5, 0.95),
  })) {
    it(`starts at a click on ${target}, and the game has the keys`, async () => {
      const game = await mount();
      const events = listen(game);
      await start(game);
      await type(' ');
      expect(namesOf(events)).to.eql(['game-start', 'piece-lock']);
      expect(screenOf(game)).to.equal('');
    });
  }

  it('shows a starting board, which a pause hides', async () => {
    const games = [await mount('seed="a"'), await mount('seed="a" board="XXXX..XXXX"')];
    expect(pictureOf(games[0]) === pictureOf(games[1])).to.be.false;
    for (const game of games) {
      game.start();
      game.pause();
    }
    await settle();
    expect(pictureOf(games[0]) === pictureOf(games[1])).to.be.true;
  });
});

describe('the paused screen', () => {
  for (const [choice, status, event] of [
    ['Resume', 'playing', 'game-resume'],
    ['Restart', 'playing', 'game-start'],
    ['Stop', 'over', 'game-over'],
  ]) {
    it(`offers ${choice}`, async () => {
      const game = await mountPlaying();
      await choose(game, 'Pause');
      expect(choicesOf(game)).to.eql(['Resume', 'Restart', 'Stop', 'Settings']);
      const events = listen(game);
      await choose(game, choice);
      expect([game.status, ...namesOf(events)]).to.eql([status, event]);
      expect(document.activeElement === game).to.be.true;
    });
  }
});

describe('the result screen', () => {
  it('gives the figures, says when they are a new best, and plays again', async () => {
    const game = await mountPlaying(`${easyLines(1)} start-level="12"`);
    const finish = () => (play(game, 'hard'), game.stop(), settle());
    await finish();
    expect(termsOf(overlayOf(game))).to.eql({ Score: '1,200', Lines: '1', Level: '12' });
    await eventually(() => expect(screenOf(game)).to.include('Game Over New best!'));
    await choose(game, 'Play again');
    expect(figuresOf(game)).to.include({ Score: '0', Best: '1,200' });
    await finish();
    expect(screenOf(game)).to.include('Game Over').and.not.include('New best');
  });

  it('calls a finished sprint a win, with its time first', async () => {
    const game = await mountPlaying(`mode="sprint" rules="guideline" queue="${'O'.repeat(100)}"`);
    for (let count = 0; count < 20; count++) {
      play(game, '500 left*4 hard left*2 hard hard right*2 hard right*4 hard');
    }
    await settle();
    expect(screenOf(game)).to.match(/^You win!.* Time 0:10\.00 Score .* Lines 40 .* Pieces\/s 10 /);
  });

  it('says when the time is up', async () => {
    const game = await mountPlaying('mode="ultra" rules="stages" seed="test"');
    play(game, '120000');
    await settle();
    expect(screenOf(game)).to.include('Time is up');
    expect(figuresOf(game).Time).to.equal('0:00.00');
  });
});

describe('the countdown', () => {
  async function countingDown(mode) {
    const game = await mount(`mode="${mode}" queue="T"`);
    game.focus();
    await type('Enter');
    return game;
  }

  for (const mode of ['sprint', 'ultra']) {
    it(`runs for 1.5 s before a player's ${mode}`, async () => {
      const game = await countingDown(mode);
      const seen = [];
      for (const ms of [0, 500, 500, 499, 1]) {
        game.clock.advance(ms);
        await settle();
        seen.push(`${game.status} ${screenOf(game)}`);
      }
      expect(seen).to.eql(['ready 3', 'ready 2', 'ready 1', 'ready 1', 'playing ']);
      expect(game.snapshot().time).to.equal(0);
    });
  }

  it('is skipped by start(), and called off by the pause key', async () => {
    const game = await countingDown('sprint');
    await type('Escape');
    play(game, '2000');
    expect([game.status, ...choicesOf(game)]).to.eql(['ready', 'Start']);
    await type('Enter');
    game.start();
    expect(game.status).to.equal('playing');
  });

  it('is called off by stop()', async () => {
    const game = await countingDown('sprint');
    game.stop();
    play(game, '2000');
    expect(game.status).to.equal('ready');
  });

  it('keeps the pause key from the page', async () => {
    const game = await countingDown('sprint');
    const heard = listen(game.parentElement, 'keydown');
    await type('Escape');
    expect(heard).to.be.empty;
  });

  it('carries a held direction into the game', async () => {
    const game = await countingDown('sprint');
    await holding('ArrowLeft', () => play(game, '1500 300'));
    expect(leftOf(game)).to.equal(0);
  });
});
