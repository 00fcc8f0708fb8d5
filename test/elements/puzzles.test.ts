import { expect } from '@open-wc/testing';
import { choose, easyLines, listen, mount, mountPlaying, overlayOf, screenOf, type } from '../support/elements.js';

describe('a puzzle', () => {
  const PUZZLE = `${easyLines(2)} goal="lines:2"`;

  it('names its goal, and says when it is solved', async () => {
    const game = await mount(PUZZLE);
    expect(screenOf(game)).to.include('Puzzle Clear 2 lines');
    await choose(game, 'Start');
    await type(' ', ' ');
    expect(screenOf(game)).to.match(/^Solved!/);
  });

  it('offers another try when it is failed', async () => {
    const game = await mountPlaying(PUZZLE);
    const beginning = game.snapshot();
    await type(' ', 'ArrowLeft', ' ');
    expect(screenOf(game)).to.include('Not solved Out of pieces');
    await choose(game, 'Try again');
    expect(game.snapshot()).to.eql(beginning);
  });

  it('takes back the failing piece silently, and the solution is then assisted', async () => {
    const game = await mountPlaying(PUZZLE);
    await type(' ', 'ArrowLeft', ' ');
    const events = listen(game);
    await choose(overlayOf(game), 'Undo');
    expect([game.status, game.lines, events]).to.eql(['playing', 1, []]);
    await type(' ');
    expect(events.at(-1)).to.include({ name: 'game-over', reason: 'goal', assisted: true });
  });
});
