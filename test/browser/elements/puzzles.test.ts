import { expect, waitUntil } from '@open-wc/testing';
import {
  choose,
  easyLines,
  listen,
  mount,
  mountPlaying,
  overlayOf,
  preferReducedMotion,
  screenOf,
  type,
} from '../../support/elements.js';
import { find, pictureOf, play, settle, wellOf } from '../../support/elements.js';

preferReducedMotion();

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

  it('shows the shape to build, and is solved by exactly its cells', async () => {
    const [game, bare] = [
      await mountPlaying('goal="shape:OO......../oo........" queue="OO"'),
      await mountPlaying('goal="lines:1" queue="OO"'),
    ];
    await waitUntil(() => pictureOf(game) !== pictureOf(bare), 'The shape was not drawn', { timeout: 10_000 });
    const ends = listen(game, 'game-over');
    play(game, 'hard left*4 hard');
    game.restart();
    play(game, 'left*4 hard');
    expect(ends.map(({ reason }) => reason)).to.eql(['out-of-pieces', 'goal']);
  });

  it('keeps its board in view when the reader goes back to the article, and when it is failed', async () => {
    const game = await mountPlaying(PUZZLE, { clock: null });
    const playing = pictureOf(game);
    const coversBottom = () => {
      const [card, well] = [find(overlayOf(game), '.sheet'), wellOf(game)].map((part) => part.getBoundingClientRect());
      return card.bottom > well.bottom - well.height / 3 || !!find(overlayOf(game), '.cover');
    };
    game.nextElementSibling.focus();
    await settle();
    expect([game.status, pictureOf(game) === playing, coversBottom()]).to.eql(['paused', true, false]);
    await choose(game, 'Resume');
    await type(' ', 'ArrowLeft', ' ');
    expect([game.status, coversBottom()]).to.eql(['over', false]);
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
