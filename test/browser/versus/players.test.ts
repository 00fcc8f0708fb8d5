import { expect } from '@open-wc/testing';
import { verifyMatch } from 'tetris-game-element/engine';
import { choose, control, eventually, find, findAll, holding, listen, mountPlaying } from '../../support/elements.js';
import { lookAtScreen, pick, spyOn, termsOf, textOf, type } from '../../support/elements.js';
import { columnsOf, lose, mountMatch, mountVersus, piecesOf } from './support.js';

const PAIR = 'opponent="player" seed="test" storage-key="test"';

async function openSettings(versus) {
  await choose(versus, 'Settings');
  await control(versus, 'Done');
  return findAll(find(versus, 'tetris-settings'), '[role=group]');
}

describe('two players at one keyboard', () => {
  beforeEach(() => localStorage.clear());

  it('each have their own keys', async () => {
    const versus = await mountMatch(PAIR);
    const [start] = columnsOf(versus);
    await type('a', 'a', 'd', 'ArrowRight');
    expect(columnsOf(versus)).to.deep.equal([start - 1, start + 1]);
    await type('e', 'w', 'ArrowUp', 'k', 'k');
    expect(versus.snapshot().games.map(({ hold, piece }) => [!!hold, piece.rotation])).to.deep.equal([
      [true, 1],
      [false, 3],
    ]);
    await type(' ', 'l', 'l', 'r', 'x');
    expect([versus.status, piecesOf(versus)]).to.deep.equal(['playing', [1, 2]]);
  });

  it("hold the same direction without letting go of each other's", async () => {
    const versus = await mountMatch(PAIR);
    const [start] = columnsOf(versus);
    await holding('a', async () => {
      await type('ArrowLeft');
      versus.clock.advance(900);
    });
    expect(columnsOf(versus)).to.deep.equal([0, start - 1]);
  });

  it('change their keys and handling, which are kept, and a key that one takes the other loses', async () => {
    const first = await mountVersus(PAIR);
    const [, second] = await openSettings(first);
    await choose(second, 'Left: ←');
    await type('a');
    expect(textOf(find(first, 'tetris-settings'))).to.contain('No key is left for: Left (Player 1)');
    await pick(second, 'Repeat delay (DAS)', 50);
    first.remove();

    const versus = await mountMatch(PAIR);
    const events = listen(versus, 'round-over');
    const [start] = columnsOf(versus);
    await type('a', 'ArrowLeft');
    expect(columnsOf(versus)).to.deep.equal([start, start - 1]);
    lose(versus, 0);
    expect(verifyMatch(events[0].replay).options.handling.map(({ das }) => das === 50)).to.deep.equal([false, true]);
  });

  it("do not find a key in their legend that the other has taken, not even pause's", async () => {
    const versus = await mountVersus(PAIR);
    const [first] = await openSettings(versus);
    for (const [button, key] of Object.entries({ 'Hold: E': 'p', 'Rotate: W': 'j' })) {
      await choose(first, button);
      await type(key);
    }
    await choose(versus, 'Done');
    const legends = findAll(find(versus, '.keys'), 'dl').map(termsOf);
    expect(legends.map(({ Hold, Pause }) => [Hold, Pause])).to.eql([
      ['P', 'Esc'],
      [undefined, 'Esc'],
    ]);
  });

  it('do not start a rematch with a key that is a move, however late it comes', async () => {
    localStorage.setItem('tetris-game:test:settings-player-2', '{"version":1,"data":{"keys":{"hard-drop":["Enter"]}}}');
    const versus = await mountMatch(`${PAIR} wins="1"`);
    lose(versus, 0);
    await lookAtScreen();
    await type('Enter');
    expect([versus.status, textOf(find(versus, '.hint'))]).to.eql(['over', '']);
  });

  it('get their keys back with Reset', async () => {
    const versus = await mountVersus(PAIR);
    const [first] = await openSettings(versus);
    await choose(first, 'Hold: E');
    await type('j');
    await choose(versus, 'Reset');
    for (const name of ['Hold: E', 'Hold: J']) await control(versus, name);
    expect(Object.keys(localStorage)).to.be.empty;
  });
});

describe('a player against the bot', () => {
  beforeEach(() => localStorage.clear());

  it("has a game's keys, and the ones that they chose in a game", async () => {
    const game = await mountPlaying('storage-key="test"');
    game.pause();
    await choose(game, 'Settings');
    await choose(game, 'Hard drop: Space');
    await type('h');
    game.remove();
    const versus = await mountMatch('storage-key="test"');
    const [start] = columnsOf(versus);
    await type('h', 'ArrowRight');
    expect([piecesOf(versus), columnsOf(versus)[1]]).to.deep.equal([[1, 0], start]);
  });

  it('hears their own moves and the end of a round, and not the bot', async () => {
    const notes = spyOn(AudioScheduledSourceNode.prototype, 'start');
    const versus = await mountMatch('sound seed="test" bot-level="5"');
    await eventually(async () => {
      await type('ArrowLeft', 'ArrowRight');
      expect(notes).not.to.be.empty;
    });
    notes.length = 0;
    versus.clock.advance(5000);
    expect([piecesOf(versus)[1] > 0, notes.length]).to.deep.equal([true, 0]);
    versus.bot = () => null;
    versus.clock.advance(2000);
    expect(notes).not.to.be.empty;
  });
});
