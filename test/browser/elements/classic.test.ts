import { expect } from '@open-wc/testing';
import {
  catchWarnings,
  choose,
  control,
  eventually,
  figuresOf,
  findAll,
  legendOf,
  mount,
} from '../../support/elements.js';
import { mountPlaying, pick, play, settle, textOf, wellOf } from '../../support/elements.js';
import { coloursOf } from '../../pages/embedding/support/pixels.mjs';
import { well } from '../../support/headless.mjs';

const INTO_WELL = 'cw 17 left 17 left 17 left 17 left 17 left 17 +soft 1300 -soft';

describe('a classic game in the element', () => {
  beforeEach(() => localStorage.clear());

  it('warns once of each option that it does not take, and plays without it', async () => {
    const warnings = catchWarnings();
    const game = await mountPlaying('rules="classic" gravity="2" columns="8" rows="20"', { handling: { das: 50 } });
    play(game, '+left 200');
    await settle();
    expect(warnings.map((warning) => /Bad (\w+).*classic rules do not take it/.exec(warning)[1])).to.have.members([
      'gravity',
      'columns',
      'handling',
    ]);
    expect(game).to.include({ gravity: 1, columns: 10, startLevel: 0, status: 'playing' });
    expect(Object.keys(legendOf(game))).to.eql(['Move', 'Soft drop', 'Rotate', 'Rotate left', 'Pause']);
  });

  it("leaves the player's handling aside, and is saved and restored in the middle of a frame", async () => {
    const first = await mount('menu storage-key="test"');
    await choose(first, 'Settings');
    await pick(first, 'Repeat delay (DAS)', 20);
    await choose(first, 'Done');
    await pick(first, 'Rules', 'Classic');
    await pick(first, 'Level', '18');
    first.start();
    play(first, '+left 2005 cw');
    first.pause();
    const second = await mount('menu storage-key="test"');
    expect(second.snapshot()).to.eql(first.snapshot()).and.include({ level: 18, status: 'paused' });
    for (const game of [first, second]) {
      game.resume();
      play(game, '100');
    }
    expect(second.snapshot()).to.eql(first.snapshot());
  });

  it('shows the tetris rate and the pieces since the last I', async () => {
    const game = await mountPlaying(`rules="classic" board="${well(5).join('/')}" queue="IOTI"`);
    const seen = [];
    for (const script of ['', INTO_WELL, '17 +soft 1000 -soft', '17 +soft 1000 -soft']) {
      play(game, script);
      await settle();
      seen.push(`${figuresOf(game)['Tetris rate']} ${figuresOf(game)['Since I']}`);
    }
    expect(seen).to.eql(['– 0', '100% 0', '100% 1', '100% 0']);
  });

  it("has colours that change with the level and repeat after ten, but keeps the page's own", async () => {
    const colours = async (attributes) =>
      String(coloursOf(wellOf(await mountPlaying(`rules="classic" queue="J" ${attributes}`))));
    const [first, second, again] = [
      await colours(''),
      await colours('start-level="1"'),
      await colours('start-level="10"'),
    ];
    expect([first === second, first === again]).to.eql([false, true]);
    expect(await colours('style="--tetris-piece-j: rgb(1, 2, 3)"')).to.contain('rgb(1, 2, 3)');
  });

  it('wakes only to move a piece that waits', async () => {
    const game = await mountPlaying('rules="classic"');
    const { schedule } = game.clock;
    let wakes = 0;
    game.clock.schedule = (...alarm) => (wakes++, schedule.apply(game.clock, alarm));
    game.clock.advance(8100);
    expect(wakes).to.equal(9);
  });

  it('is played by the bot behind the ready screen', async () => {
    const game = await mount('rules="classic" attract');
    await eventually(() => {
      game.clock.advance(20_000);
      expect(Number(figuresOf(game).Lines)).to.be.above(5);
    });
  });

  it('is offered in the menu with its own levels, unless the page has changed the well', async () => {
    const game = await mount('menu');
    await pick(game, 'Rules', 'Classic');
    const levels = findAll(await control(game, 'Level'), 'option').map(textOf);
    expect([levels[0], levels.at(-1), game.level]).to.eql(['0', '29', 0]);
    await pick(game, 'Level', '0');
    await pick(game, 'Rules', 'Standard');
    expect(game.level).to.equal(1);
    expect(textOf(await control(await mount('menu columns="8"'), 'Rules'))).not.to.contain('Classic');
  });
});
