import { expect } from '@open-wc/testing';
import version1 from '../../fixtures/storage-v1.json';
import withGameIds from '../../fixtures/storage-v1-game-ids.json';
import withHistory from '../../fixtures/storage-v1-history.json';
import {
  catchWarnings,
  choose,
  easyLines,
  eventually,
  find,
  findAll,
  listen,
  mount,
  play,
  replace,
  textOf,
} from '../../support/elements.js';
import { bestOf, clearLines, finishWith, slots, stored } from './visits.js';

const GAME = `storage-key="test" ${easyLines(12)}`;
const itemsOf = (kind) => Object.keys(localStorage).filter((item) => item.split(':')[2] === kind);
const install = (records) =>
  Object.entries(records).forEach(([item, record]) => localStorage.setItem(item, JSON.stringify(record)));

/** Opens the analysis of a finished game. Each row is its result, and which of a date and a replay it has. */
async function historyOf(game) {
  await choose(game, 'Analysis');
  await eventually(() => expect(textOf(find(game, 'tetris-analysis'))).to.include('Finesse faults'));
  return findAll(find(game, 'tetris-analysis'), 'li').map((row) =>
    [textOf(find(row, 'b')), /20\d\d/.test(textOf(row)) && 'date', find(row, 'button') && 'replay']
      .filter(Boolean)
      .join(' '),
  );
}

async function historyOnNextVisit(attributes = GAME) {
  const game = await mount(attributes);
  await finishWith(game, 0);
  return historyOf(game);
}

/** From now on the storage holds no more than it does now, and `room` characters. */
function limitStorage(room) {
  const sizeOf = (items) => Object.entries(items).flat().join('').length;
  const quota = sizeOf(stored()) + room;
  const { setItem } = Storage.prototype;
  replace(Storage.prototype, 'setItem', {
    value(item, text) {
      if (sizeOf({ ...stored(), [item]: text }) > quota) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, item, text);
    },
  });
}

describe('the history', () => {
  it('has the ten best results, and only their replays', async () => {
    const game = await mount(GAME);
    for (const lines of [3, 1, 9, 2, 5, 4, 8, 6, 7, 5, 3, 1]) await finishWith(game, lines);
    const best = [9, 8, 7, 6, 5, 5, 4, 3, 3, 2];
    expect(await historyOnNextVisit()).to.eql(best.map((lines) => `${lines}00 date replay`));
    expect(itemsOf('replay')).to.have.length(10);
  });

  it('takes the games of two tabs, and one that is dropped', async () => {
    const [first, second] = [await mount(GAME), await mount(GAME)];
    clearLines(second, 1);
    await finishWith(first, 3);
    second.restart();
    await finishWith(first, 2);
    expect(await historyOnNextVisit()).to.eql(['300 date replay', '200 date replay', '100 date replay']);
  });

  it('lists a game once, though it was put aside and played on', async () => {
    const game = await mount(GAME);
    clearLines(game, 1);
    game.restore(game.getReplay());
    game.resume();
    play(game, 'hard 300');
    game.stop();
    expect(await historyOnNextVisit()).to.eql(['200 date replay']);
  });

  it('keeps a best from before there were lists, also once it is beaten', async () => {
    const attributes = 'storage-key="blog" seed="42" board="XXX....XXX" queue="IO"';
    const [item, record] = Object.entries(version1).find(([name]) => /best:.*42$/.test(name));
    install({ [item]: record });
    const game = await mount(attributes);
    await finishWith(game, 1);
    expect(await historyOf(game)).to.eql(['12,300', '100 date replay']);
    expect(JSON.parse(localStorage.getItem(item))).to.eql(record);

    localStorage.clear();
    install({ [item]: { ...record, data: { ...record.data, score: 50 } } });
    await finishWith(await mount(attributes), 1);
    expect(await historyOnNextVisit(attributes)).to.eql(['100 date replay', '50']);
  });

  // Players have this in their browsers. Never change the fixture.
  it('written by version 1 still loads', async () => {
    install(withHistory);
    expect(await historyOnNextVisit('storage-key="blog" seed="42" board="XXX....XXX" queue="IO"')).to.eql([
      '12,300',
      '100 date replay',
    ]);
  });

  // The same goes for this one.
  it('knows a saved game that it already lists, and one that is practice', async () => {
    install(withGameIds);
    for (const attributes of [GAME, `${GAME} start-level="2"`]) {
      const game = await mount(attributes);
      expect(game.status).to.equal('paused');
      game.stop();
    }
    expect(await historyOnNextVisit()).to.eql(['200 date replay']);
    expect(itemsOf('history')).to.have.length(1);
  });

  it('offers no replay that is damaged', async () => {
    await finishWith(await mount(GAME), 1);
    const [item] = itemsOf('replay');
    localStorage.setItem(item, localStorage.getItem(item).replace('-ey', '-xx'));
    expect(await historyOnNextVisit()).to.eql(['100 date']);
  });
});

describe('the room for the history', () => {
  it('is given up, under any key, for a saved game and a best', async () => {
    const other = await mount(GAME, { storageKey: 'other' });
    for (const lines of [1, 2, 3, 4, 5]) await finishWith(other, lines);
    limitStorage(0);
    const game = await mount(GAME);
    const errors = listen(game, 'storage-error');
    await finishWith(game, 2);
    clearLines(game, 1);
    game.pause();
    const next = await mount(GAME);
    expect([next.status, bestOf(next), errors]).to.eql(['paused', '200', []]);
    expect(itemsOf('replay').length).to.be.within(1, 4);
    expect(itemsOf('history')).to.have.length(2);
  });

  it("goes to a new best's replay before those of worse results", async () => {
    const game = await mount(GAME);
    for (const lines of [3, 1, 2]) await finishWith(game, lines);
    limitStorage(100);
    await finishWith(game, 4);
    const rows = await historyOf(game);
    expect([...rows.slice(0, 2), rows[3]]).to.eql(['400 date replay', '300 date replay', '100 date']);
  });

  it("is taken from the best's replay last", async () => {
    const game = await mount(GAME);
    for (const lines of [3, 1, 2]) await finishWith(game, lines);
    limitStorage(300);
    clearLines(game, 0);
    play(game, 'left');
    game.pause();
    expect(itemsOf('replay').map((item) => item.slice(-3))).to.have.members(['300', '200']);
  });

  it('is not given up for what would not fit anyway', async () => {
    catchWarnings();
    const game = await mount(GAME);
    await finishWith(game, 1);
    limitStorage(0);
    clearLines(game, 0);
    play(game, 'left*900');
    game.pause();
    expect(slots()).to.have.members(['best', 'history', 'replay']);
  });

  it('may hold a result without its replay, which is no fault', async () => {
    const warnings = catchWarnings();
    limitStorage(900);
    await finishWith(await mount(GAME), 2);
    expect(slots()).to.have.members(['best', 'history']);
    expect(warnings).to.eql([]);
  });

  it('is a million characters of replays, of which the oldest go first', async () => {
    for (let age = 1; age <= 6; age++) {
      install({
        [`tetris-game:old:replay:${age}`]: { version: 1, data: 'x'.repeat(190_000), savedAt: 100 - age, spare: true },
      });
    }
    await finishWith(await mount(GAME), 1);
    const old = itemsOf('replay').filter((item) => item.includes(':old:'));
    expect(old.map((item) => item.at(-1))).to.have.members([...'12345']);
    expect(itemsOf('replay')).to.have.length(6);
  });

  it("keeps the best's replay, however long ago it was played", async () => {
    const game = await mount(GAME);
    await finishWith(game, 2);
    const [best] = itemsOf('replay');
    install({ [best]: { ...JSON.parse(localStorage.getItem(best)), savedAt: 1 } });
    for (let age = 1; age <= 6; age++) {
      install({
        [`tetris-game:old:replay:${age}`]: { version: 1, data: 'x'.repeat(190_000), savedAt: 100 - age, spare: true },
      });
    }
    await finishWith(game, 1);
    expect(await historyOf(game)).to.eql(['200 date replay', '100 date replay']);
  });

  it('is a hundred lists for each key', async () => {
    for (let day = 1; day <= 100; day++)
      install({ [`tetris-game:test:history:standard|${day}`]: { version: 1, data: [], savedAt: day } });
    await finishWith(await mount(GAME), 1);
    expect(itemsOf('history')).to.have.length(100).and.not.include('tetris-game:test:history:standard|1');
  });
});
