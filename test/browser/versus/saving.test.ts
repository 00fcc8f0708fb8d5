import { expect } from '@open-wc/testing';
import FIXTURE from '../../fixtures/storage-v1-versus.json';
import { control, choose, mount, settle } from '../../support/elements.js';
import { INTERVAL, lose, mountMatch, mountVersus, piecesOf } from './support.js';

const KEPT = 'storage-key="test" bot-level="6"';

/** One round lost, and two pieces into the next. */
async function leaveMidMatch() {
  const versus = await mountMatch(KEPT);
  lose(versus, 0);
  versus.clock.advance(INTERVAL + 3000);
  versus.tap('hard-drop');
  versus.tap('hard-drop');
  versus.pause();
  return versus;
}

describe('a match with a storage-key', () => {
  beforeEach(() => localStorage.clear());

  it('comes back paused, also after start(), and plays on to an end that removes it', async () => {
    const left = (await leaveMidMatch()).snapshot();
    const versus = await mountMatch(KEPT);
    expect(versus.snapshot())
      .to.deep.equal(left)
      .and.deep.include({ status: 'paused', wins: [0, 1] });
    versus.resume();
    versus.clock.advance(3000);
    expect(piecesOf(versus)[1]).to.be.above(left.games[1].pieces);
    lose(versus, 0);
    expect([versus.snapshot().wins, Object.keys(localStorage)]).to.deep.equal([[0, 2], []]);
  });

  it('is saved at the end of a round, and goes on to the next', async () => {
    lose(await mountMatch(KEPT), 0);
    const versus = await mountVersus(KEPT);
    versus.resume();
    versus.clock.advance(INTERVAL);
    versus.tap('hard-drop');
    expect([versus.snapshot().wins, piecesOf(versus)]).to.deep.equal([
      [0, 1],
      [1, 0],
    ]);
  });

  it('is offered only on the same terms, and never to a game', async () => {
    await leaveMidMatch();
    const others = [
      await mountVersus('storage-key="test"'),
      await mountVersus(`${KEPT} wins="3"`),
      await mount('storage-key="test"'),
    ];
    expect(others.map(({ status }) => status)).to.deep.equal(['ready', 'ready', 'ready']);
  });

  it('is not undone by a copy that was left alone, which catches up at the focus', async () => {
    const stale = await leaveMidMatch();
    const played = await mountMatch(KEPT);
    played.resume();
    played.tap('hard-drop');
    played.pause();
    dispatchEvent(new Event('pagehide'));
    expect(piecesOf(await mountVersus(KEPT))[0]).to.equal(3);
    stale.focus();
    await settle();
    expect(piecesOf(stale)[0]).to.equal(3);
  });

  it('is saved under a key that came after the start, and stores nothing without one', async () => {
    const versus = await mountMatch();
    versus.tap('hard-drop');
    versus.pause();
    expect(Object.keys(localStorage)).to.be.empty;
    versus.storageKey = 'test';
    versus.resume();
    versus.pause();
    expect(Object.keys(localStorage)).to.deep.equal(['tetris-game:test:game:versus|bot-3|2|']);
  });

  it('opens the records of format 1', async () => {
    for (const [item, value] of Object.entries(FIXTURE.items)) localStorage.setItem(item, value);
    const versus = await mountVersus('storage-key="fixture" opponent="player"');
    expect(versus.snapshot()).to.deep.equal(FIXTURE.snapshot);
    await choose(versus, 'Settings');
    for (const name of ['Hold: F', 'Hold: H']) await control(versus, name);
  });
});
