import { expect } from '@open-wc/testing';
import { analyseReplay, createGame } from '../../../src/entries/engine.js';
import {
  choose,
  eventually,
  find,
  findAll,
  lookAtScreen,
  mount,
  pictureOf,
  play,
  settle,
  termsOf,
  textOf,
  type,
} from '../../support/elements.js';

/** Each piece takes a second, and is its taps before a hard drop. */
function replayOf(options, pieces) {
  const game = createGame({ mode: 'zen', seed: 1, ...options });
  for (const taps of pieces) {
    game.advance(1000);
    for (const action of [...taps.split(' ').filter(Boolean), 'hard-drop']) game.tap(action);
  }
  return game.getReplay();
}

const TWO_FAULTS = replayOf({ queue: 'OOTO' }, ['left left left left', '', 'rotate-cw rotate-ccw right', 'left']);
const barOf = (game) => find(game, 'tetris-playback');
const noteOf = (game) => [...find(barOf(game), 'p').children].map(textOf).filter(Boolean);
const marksOf = (game) =>
  find(barOf(game), '.track path')
    .getAttribute('d')
    .match(/\d+(?= )/g) ?? [];
const sees = (game, ...words) => eventually(() => expect(noteOf(game)).to.eql(words));

async function watch(replay, count, attributes = '') {
  const game = await mount(attributes, { replay });
  await eventually(() => expect(noteOf(game)[0]).to.match(new RegExp(`: ${count}$`)));
  return game;
}

describe('the review of a replay', () => {
  it('has the faults that analyseReplay lists, as marks on the seek bar', async () => {
    expect(analyseReplay(TWO_FAULTS).faults).to.eql([
      { piece: 1, time: 1000, used: 4, needed: 1 },
      { piece: 3, time: 3000, used: 3, needed: 1 },
    ]);
    expect(marksOf(await watch(TWO_FAULTS, 2))).to.eql(['100', '300']);
  });

  it('steps round the faults by button and by key, and shows and says the shorter way', async () => {
    const game = await watch(TWO_FAULTS, 2);
    await choose(game, 'Next finesse fault');
    await sees(game, '1/2 Presses: 4, needed: 1', 'Left (held)');
    expect(game.status).to.equal('paused');
    expect(textOf(find(game, '[role=status]'))).to.match(/Left \(held\)\. Lands on row/);
    await type('ArrowDown');
    await sees(game, '2/2 Presses: 3, needed: 1', 'Right');
    expect(game.snapshot()).to.deep.nested.include({ pieces: 2, 'piece.type': 'T' });
    await type('ArrowDown');
    await sees(game, '1/2 Presses: 4, needed: 1', 'Left (held)');
    await type('ArrowUp');
    await sees(game, '2/2 Presses: 3, needed: 1', 'Right');
  });

  it('draws the way only until the replay moves on', async () => {
    const game = await watch(TWO_FAULTS, 2);
    await choose(game, 'Previous piece');
    await lookAtScreen();
    const plain = pictureOf(game);
    await choose(game, 'Next finesse fault');
    await eventually(() => expect(pictureOf(game)).not.to.equal(plain));
    await choose(game, 'Previous piece');
    await sees(game, 'Finesse faults: 2');
    await eventually(() => expect(pictureOf(game)).to.equal(plain));
  });

  it('names the drop before a tuck', async () => {
    const options = { queue: 'OO', board: 'XXXX....../........../..........' };
    const game = await watch(replayOf(options, ['sonic-drop left left left left']), 1);
    await choose(game, 'Next finesse fault');
    await sees(game, '1/1 Presses: 4, needed: 1', 'Soft drop · Left (held)');
  });

  it('stays where it is in a game with no fault, and follows a new replay', async () => {
    const game = await watch(replayOf({}, ['']), 0);
    await choose(game, 'Next finesse fault');
    expect(game.status).to.equal('ready');
    game.replay = TWO_FAULTS;
    await sees(game, 'Finesse faults: 2');
  });

  it('pauses for the analysis of the whole game, and gives the keys back afterwards', async () => {
    const game = await watch(TWO_FAULTS, 2, 'autostart');
    play(game, '1500');
    await choose(game, 'Analysis');
    await eventually(() =>
      expect(termsOf(find(game, 'tetris-analysis'))).to.include({ 'Finesse faults': '2', 'Pieces/s': '1' }),
    );
    expect(game.status).to.equal('paused');
    await type('Escape');
    await settle();
    await type('ArrowDown');
    await sees(game, '2/2 Presses: 3, needed: 1', 'Right');
  });

  it('has no more elements for thousands of faults than for two', async () => {
    const [short, long] = [
      await watch(TWO_FAULTS, 2),
      await watch(replayOf({}, Array(2000).fill('left right')), '2,000'),
    ];
    expect(findAll(barOf(long), '*')).to.have.length(findAll(barOf(short), '*').length);
    expect(marksOf(long)).to.have.length(401);
  });
});
