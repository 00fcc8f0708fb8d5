import { expect } from '@open-wc/testing';
import { analyseReplay, verifyReplay } from 'tetris-game-element/engine';
import { choicesOf, holding, listen, mount, mountPlaying, namesOf, pictureOf } from '../../support/elements.js';
import { control, click, play, screenOf, settle, type } from '../../support/elements.js';
import { leftOf } from '../../support/headless.mjs';

const RACE = 'mode="sprint" queue="TJLT" seed="test"';

async function countingDown(attributes = RACE, properties = {}) {
  const game = await mount(attributes, properties);
  game.focus();
  await type('Enter');
  return game;
}

async function resuming(attributes = RACE) {
  const game = await mountPlaying(attributes);
  play(game, '200');
  await type('p', 'p');
  return game;
}

const holdingAll = ([key, ...others], act) => (key ? holding(key, () => holdingAll(others, act)) : act());

function expectFaithfulReplay(game) {
  const { ok, snapshot, addedGarbage } = verifyReplay(game.getReplay());
  expect([ok, addedGarbage]).to.eql([true, false]);
  expect({ ...snapshot, status: game.status }).to.eql(game.snapshot());
}

describe('the countdown after a pause', () => {
  it('runs for 1.5 s, in which the page sees a paused game', async () => {
    const game = await resuming();
    const events = listen(game);
    const seen = [];
    for (const ms of [0, 500, 999, 1]) {
      game.clock.advance(ms);
      await settle();
      seen.push(`${game.status} ${screenOf(game)} ${namesOf(events)}`);
    }
    expect(seen).to.eql(['paused 3 ', 'paused 2 ', 'paused 1 ', 'playing  game-resume']);
    expect(game.snapshot().time).to.equal(200);
  });

  it('does not come where a start has none', async () => {
    expect((await resuming('mode="marathon"')).status).to.equal('playing');
  });

  it('is skipped by resume(), also once it has begun', async () => {
    const game = await resuming();
    game.resume();
    expect(game.status).to.equal('playing');
    game.pause();
    game.resume();
    expect(game.status).to.equal('playing');
  });

  const callsOff = {
    P: () => type('p'),
    Escape: () => type('Escape'),
    'pause()': (game) => game.pause(),
    'the touch button': async (game) => click(await control(game, 'Pause')),
  };
  for (const [name, callOff] of Object.entries(callsOff)) {
    it(`goes back to the pause screen at ${name}, with no second game-pause`, async () => {
      const game = await resuming(`${RACE} touch-controls="on"`);
      const events = listen(game);
      await callOff(game);
      play(game, '2000');
      await settle();
      expect([game.status, choicesOf(game)[0], events]).to.eql(['paused', 'Resume', []]);
    });
  }

  it('takes no notice of the start key or of a move', async () => {
    const game = await resuming();
    const { piece } = game.snapshot();
    play(game, '1000');
    await type('Enter', ' ', 'x', 'c', 'ArrowLeft');
    play(game, '500');
    expect(game.snapshot()).to.deep.include({ status: 'playing', piece, pieces: 0 });
  });

  it('asks before R, and can be stopped', async () => {
    const game = await mountPlaying(RACE);
    play(game, '10000');
    await type('p', 'p', 'r');
    expect(screenOf(game)).to.contain('Give up this game?');
    await type('Enter');
    game.stop();
    expect(game.status).to.equal('over');
  });

  it('shows the pieces once in ten seconds of play, so that pausing buys no time to plan', async () => {
    const game = await mountPlaying(RACE);
    const seen = [];
    for (const ms of [0, 0, 9999, 1]) {
      game.resume();
      game.clock.advance(ms);
      await type('p');
      const empty = pictureOf(game);
      await type('p');
      seen.push(pictureOf(game) !== empty);
    }
    expect(seen).to.eql([true, false, false, true]);
  });
});

describe('what is held through a countdown', () => {
  for (const [name, begin] of Object.entries({ start: countingDown, resume: resuming })) {
    it(`repeats from the first moment of a ${name}`, async () => {
      const game = await begin();
      const seen = [];
      await holding('ArrowLeft', () => {
        for (const ms of [1500, 44, 1]) {
          game.clock.advance(ms);
          seen.push(leftOf(game));
        }
      });
      play(game, '500');
      expect([...seen, leftOf(game)]).to.eql([2, 2, 1, 1]);
      expectFaithfulReplay(game);
    });
  }

  it('counts if it went down on the screen before', async () => {
    const game = await mountPlaying(RACE);
    await type('p');
    await holding('ArrowLeft', async () => {
      await type('Enter');
      play(game, '1545');
    });
    expect(leftOf(game)).to.equal(1);
  });

  it('holds, then turns, then shifts, in whatever order the keys went down, and drops nothing', async () => {
    const game = await countingDown(`${RACE} rules="guideline"`, { handling: { arr: 0 } });
    await holdingAll([' ', 'ArrowLeft', 'x', 'c'], () => play(game, '1500'));
    const { hold, piece, pieces } = game.snapshot();
    expect([hold, piece.type, piece.rotation, leftOf(game), pieces]).to.eql(['T', 'J', 1, 0, 0]);
    play(game, '300');
    game.tap('hard-drop');
    expectFaithfulReplay(game);
    expect(analyseReplay(game.getReplay())).to.include({ keys: 4, finesseFaults: 0 });
  });

  it('moves in the first frame under classic, and again six frames later', async () => {
    const game = await countingDown(`${RACE} rules="classic"`);
    const start = leftOf(game);
    const { rotation } = game.snapshot().piece;
    const seen = [];
    await holdingAll(['ArrowLeft', 'x'], () => {
      for (const ms of [1517, 90, 10]) {
        game.clock.advance(ms);
        seen.push(start - leftOf(game));
      }
    });
    expect(seen).to.eql([1, 1, 2]);
    expect(game.snapshot().piece.rotation).to.equal((rotation + 1) % 4);
    expectFaithfulReplay(game);
  });

  it('leaves a second press() of a held direction without effect', async () => {
    const game = await mountPlaying(RACE);
    game.press('left');
    game.press('left');
    play(game, '100');
    expect(leftOf(game)).to.equal(2);
  });
});
