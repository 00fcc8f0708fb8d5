import { expect } from '@open-wc/testing';
import { choose, control, easyLines, legendOf, lookAtScreen, mount, pick, place } from '../../support/elements.js';
import { play, screenOf, settle, type } from '../../support/elements.js';
import { play as playHeadless, start } from '../../support/headless.mjs';
import { bestOf, clearLines, finishWith, GAME, stored } from './visits.js';

const dataOf = (kind) =>
  Object.entries(stored())
    .filter(([item]) => item.split(':')[2] === kind)
    .map(([, text]) => JSON.parse(text).data);
const scoresInHistory = () => dataOf('history').flatMap((list) => list.map(({ score }) => score));

async function pausedAt(lines, attributes = GAME) {
  const game = await mount(attributes);
  clearLines(game, lines);
  game.pause();
  return game;
}

describe('a saved game', () => {
  it('outlasts R on the pause screen after a reload, also in a race', async () => {
    const SPRINT = `storage-key="test" mode="sprint" goal="lines:100" ${easyLines(15)}`;
    (await pausedAt(15, SPRINT)).remove();
    (await mount(SPRINT)).focus();
    await type('r', 'r');
    expect((await mount(SPRINT)).lines).to.equal(15);
  });

  it('is offered at R in a tab that stood idle', async () => {
    const idle = await mount(GAME);
    await pausedAt(3);
    idle.focus();
    await type('r', 'ArrowLeft');
    expect(idle).to.include({ status: 'paused', lines: 3 });
  });

  it('counts for the best when another game replaces it, and only once when it is played on', async () => {
    const first = await pausedAt(3);
    const second = await pausedAt(1);
    expect([bestOf(second), scoresInHistory()]).to.eql(['300', [300]]);
    first.resume();
    play(first, 'hard 300');
    first.stop();
    expect(scoresInHistory()).to.eql([400]);
  });

  it('is where the player resumes in a tab that has an earlier moment of it', async () => {
    const stale = await pausedAt(1);
    stale.focus();
    const other = await mount(GAME);
    other.resume();
    play(other, 'hard 300 hard 300');
    other.remove();
    await type('Enter');
    expect(stale).to.include({ status: 'playing', lines: 3 });
  });

  for (const [what, reopen] of Object.entries({
    'Play from here': async (game) => (await choose(game, 'Watch replay'), choose(game, 'Play from here')),
    Undo: (game) => choose(game, 'Undo'),
  })) {
    it(`outlasts ${what} on an old result in another tab`, async () => {
      const ZEN = `storage-key="test" mode="zen" ${easyLines(8)}`;
      const old = await mount(ZEN);
      await finishWith(old, 2);
      (await pausedAt(5, ZEN)).remove();
      await reopen(old);
      expect(old.status).to.equal('playing');
      play(old, 'left');
      old.remove();
      expect((await mount(ZEN)).lines).to.equal(5);
    });
  }

  it('stays when saves with less play can go, and those count for the best', async () => {
    await pausedAt(4);
    for (let day = 0; day < 25; day++) {
      const game = place(GAME, { seed: day });
      clearLines(game, 1);
      game.remove();
    }
    expect([dataOf('game').length, (await mount(GAME)).lines]).to.eql([20, 4]);
    const firstDay = await mount(GAME, { seed: 0 });
    expect([firstDay.status, bestOf(firstDay)]).to.eql(['ready', '100']);
  });

  for (const [what, script, score] of [
    ['at once', '', 200],
    ['with less', 'left', 200],
    ['with more', 'hard 300 hard 300', 300],
  ]) {
    it(`is in the history once when a second tab ends it too, ${what}`, async () => {
      const first = await pausedAt(1);
      const second = await mount(GAME);
      first.resume();
      play(first, 'hard 300');
      first.stop();
      second.resume();
      play(second, script);
      second.stop();
      expect(scoresInHistory()).to.eql([score]);
    });
  }
});

describe('a result', () => {
  it('outlasts R in its replay, which starts again', async () => {
    const game = await mount(GAME);
    await finishWith(game, 2);
    await choose(game, 'Watch replay');
    await control(game, 'Play from here');
    game.seek(300);
    await type('r');
    expect(game.lines).to.be.below(2);
    game.stop();
    expect(game).to.include({ status: 'over', score: 200 });
  });

  it('and a setting that found the storage full are written once there is room', async () => {
    const game = await mount(GAME);
    const { setItem } = Storage.prototype;
    const { warn } = console;
    console.warn = () => {};
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    try {
      game.focus();
      await type('m');
      await finishWith(game, 3);
    } finally {
      Storage.prototype.setItem = setItem;
      console.warn = warn;
    }
    await finishWith(game, 1);
    expect([scoresInHistory(), dataOf('best')[0].score, dataOf('settings').length]).to.eql([[300, 100], 300, 1]);
  });
});

describe('choices that are made in two tabs', () => {
  async function inSettings() {
    const game = await mount('storage-key="test" menu');
    await choose(game, 'Settings');
    await control(game, 'Done');
    await lookAtScreen();
    return game;
  }

  async function bind(game, button, key) {
    await choose(game, button);
    await type(key);
  }

  it('are all kept', async () => {
    const [first, second] = [await inSettings(), await inSettings()];
    await bind(first, 'Left: ←', 'j');
    await pick(first, 'Repeat delay (DAS)', 100);
    await bind(second, 'Hold: C Shift', 'k');
    await pick(second, 'Repeat rate (ARR)', 10);
    expect(dataOf('settings')).to.eql([{ keys: { left: ['KeyJ'], hold: ['KeyK'] }, handling: { das: 100, arr: 10 } }]);
  });

  it('give a key only the job that it got last', async () => {
    const [first, second] = [await inSettings(), await inSettings()];
    await bind(first, 'Left: ←', 'j');
    await bind(second, 'Hold: C Shift', 'j');
    expect(legendOf(await mount('storage-key="test"'))).to.include({ Move: '→', Hold: 'J' });
  });

  it('are all kept in the menu too', async () => {
    const [first, second] = [await mount('storage-key="test" menu'), await mount('storage-key="test" menu')];
    await pick(first, 'Rules', 'Bomb');
    await pick(second, 'Level', '4');
    expect(dataOf('menu')).to.eql([{ rules: 'bomb', startLevel: 4 }]);
  });
});

describe("a stranger's game", () => {
  const options = { seed: 'test', board: Array(4).fill('XXX....XXX').join('/'), queue: 'IIII' };
  const replay = playHeadless(start(options), '77 hard 300 hard 300').getReplay();

  for (const [what, end] of Object.entries({
    restarted: (game) => game.restart(),
    stopped: (game) => game.stop(),
    'played on': (game) => (game.resume(), play(game, 'hard 300'), game.stop()),
    'played on, reloaded and ended': async (game) => {
      game.resume();
      play(game, 'hard 300');
      game.remove();
      const reloaded = await mount(GAME);
      expect(reloaded.lines).to.equal(3);
      reloaded.stop();
    },
    'played on and replaced': async (game) => (game.resume(), play(game, 'hard 300'), game.pause(), await pausedAt(0)),
  })) {
    it(`sets no best when it is ${what}`, async () => {
      const game = await mount(GAME);
      game.restore(replay);
      await end(game);
      expect([dataOf('best'), dataOf('history')]).to.eql([[], []]);
    });
  }

  it("is told from the player's own, which a page restores after a reload", async () => {
    const first = await pausedAt(2);
    const own = first.getReplay();
    first.remove();
    const game = place(GAME);
    game.restore(own);
    game.stop();
    expect(scoresInHistory()).to.eql([200]);
  });
});

describe('practice', () => {
  it('is named in the game and on its result, after "Play from here"', async () => {
    const game = await mount(GAME);
    await finishWith(game, 1);
    expect(screenOf(game)).not.to.include('Practice');
    await choose(game, 'Watch replay');
    await choose(game, 'Play from here');
    expect(screenOf(game)).to.equal('Practice');
    play(game, 'hard 300 hard 300');
    game.stop();
    await settle();
    expect(screenOf(game)).to.include('Practice sets no best').and.include('Best 100');
  });
});
