import { expect } from '@open-wc/testing';
import { findPlacements, verifyMatch } from 'tetris-game-element/engine';
import { listen, namesOf, replace } from '../../support/elements.js';
import { mountMatch, piecesOf } from './support.js';

const topOf = ({ cells }) => Math.max(...cells.map(([, y]) => y));
const lowest = (game) => findPlacements(game).sort((a, b) => topOf(a) - topOf(b))[0];

describe('the bot in <tetris-versus>', () => {
  it('plays faster at a higher level', async () => {
    const pieces = [];
    for (const level of [1, 5, 10]) {
      const versus = await mountMatch(`seed="test" bot-level="${level}"`);
      versus.clock.advance(8000);
      pieces.push(piecesOf(versus)[1]);
    }
    expect(pieces[0]).to.be.within(2, 4);
    expect(pieces[1]).to.be.within(6, 9);
    expect(pieces[2]).to.be.within(32, 48);
  });

  it('beats a player who does nothing with garbage, however time is sliced', async () => {
    const replays = [];
    for (const step of [7, 1000]) {
      const versus = await mountMatch('seed="test" bot-level="8" wins="1"');
      const events = listen(versus, 'round-over');
      while (!events.length) versus.clock.advance(step);
      replays.push(events[0].replay);
    }
    const { winner, assisted, snapshots } = verifyMatch(replays[0]);
    expect([winner, assisted, replays[1]]).to.deep.equal([1, true, replays[0]]);
    expect(snapshots[0].board.at(-1)).to.match(/^X*\.X*$/);
  });
});

describe("a page's own bot", () => {
  beforeEach(() => replace(console, 'error', { value: () => {} }));

  it('has each of its placements made', async () => {
    const chosen = [];
    const bot = (game) => chosen[chosen.push(lowest(game)) - 1];
    const versus = await mountMatch('seed="test" bot-level="10"', { bot });
    versus.clock.advance(700);
    const cells = versus
      .snapshot()
      .games[1].board.reverse()
      .flatMap((row, y) => [...row].flatMap((kind, x) => (kind === '.' ? [] : `${kind}${x},${y}`)));
    expect(chosen.length).to.be.above(2);
    expect(cells).to.have.members(chosen.flatMap(({ type, cells: own }) => own.map((cell) => type + cell)));
  });

  it('plays on a copy, and may read the element', async () => {
    const versus = await mountMatch('seed="test"');
    versus.bot = (game) => {
      const placement = lowest(game);
      game.advance(5000);
      game.tap('hard-drop');
      versus.snapshot();
      return { cells: placement.cells };
    };
    versus.clock.advance(1100);
    expect(versus.snapshot().games[1]).to.include({ pieces: 1, time: 1100 });
  });

  for (const [fault, bot, message] of [
    ['throws', () => null.cells, /threw an error: .*null/],
    ['gives nothing', () => {}, /gave undefined/],
    ['gives a promise', async (game) => lowest(game), /gave a promise/],
    [
      'gives cells in the air',
      (game) => ({ cells: lowest(game).cells.map(([x, y]) => [x, y + 3]) }),
      /cannot be reached/,
    ],
    ['claims a spin', (game) => ({ ...lowest(game), spin: 'full' }), /cannot be reached/],
  ]) {
    it(`loses the round with a game-error if it ${fault}`, async () => {
      const versus = await mountMatch('seed="test"', { bot });
      const events = listen(versus, 'game-error', 'round-over', 'match-over');
      versus.clock.advance(10_000);
      expect(namesOf(events)).to.deep.equal(['game-error', 'round-over', 'game-error', 'round-over', 'match-over']);
      expect(events[0].message).to.match(message);
      expect([verifyMatch(events[1].replay).winner, events[4].wins]).to.deep.equal([0, [2, 0]]);
    });
  }
});
