import { expect } from '@open-wc/testing';
import { createMatch, verifyMatch } from 'tetris-game-element/engine';
import {
  catchWarnings,
  choicesOf,
  choose,
  control,
  eventually,
  find,
  findAll,
  listen,
} from '../../support/elements.js';
import { lookAtScreen, namesOf, screenOf, settle, textOf, type, holding } from '../../support/elements.js';
import { columnOf, INTERVAL, lose, mountMatch, mountVersus, piecesOf, scoreOf } from './support.js';

const PAIR = 'opponent="player" seed="test"';
const hear = (versus) => listen(versus, 'round-over', 'match-over', 'game-error', 'game-over', 'piece-lock');

describe('<tetris-versus>', () => {
  it('reads its attributes as people type them, and warns once of a bad one', async () => {
    const warnings = catchWarnings();
    const versus = await mountVersus('opponent=" Player " wins=" 3" bot-level="11" seed=""');
    expect(versus).to.include({ opponent: 'player', wins: 3, botLevel: 3, seed: null, status: 'ready', bot: null });
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.match(/^<tetris-versus>: .*bot-level.*1 to 10/);
    versus.wins = 5;
    await settle();
    expect(screenOf(versus)).to.contain('Rounds to win: 5');
  });

  it('remembers calls while it loads, before it is on a page', async () => {
    const versus = Object.assign(document.createElement('tetris-versus'), { opponent: 'player' });
    versus.start();
    versus.pause();
    expect(versus.snapshot()).to.deep.include({ status: 'loading', wins: [0, 0] });
    await versus.loaded;
    expect(versus.status).to.equal('paused');
  });

  it("plays the engine's match of the same seed", async () => {
    const versus = await mountMatch(PAIR);
    const match = createMatch({ seed: 'test' });
    for (const [action, seat] of [
      ['left', 0],
      ['hold', 1],
      ['hard-drop', 1],
      ['rotate-cw', 0],
    ]) {
      versus.tap(action, seat);
      match.games[seat].tap(action);
      versus.clock.advance(700);
      match.advance(700);
    }
    expect(versus.snapshot()).to.deep.equal({
      status: 'playing',
      wins: [0, 0],
      games: match.games.map((game) => game.snapshot()),
    });
    expect(() => versus.tap('left', 2)).to.throw('Bad seat 2');
  });

  it('plays rounds with new pieces until one seat has won enough', async () => {
    const versus = await mountMatch(PAIR);
    const events = hear(versus);
    const deals = [];
    for (const loser of [0, 1, 0]) {
      expect(versus.status).to.equal('playing');
      const [first, second] = versus.snapshot().games;
      expect(first.next).to.deep.equal(second.next);
      deals.push(first.next.join(''));
      lose(versus, loser);
      versus.clock.advance(INTERVAL);
    }
    expect(new Set(deals).size).to.equal(3);
    expect(namesOf(events)).to.deep.equal(['round-over', 'round-over', 'round-over', 'match-over']);
    expect(events.slice(0, 3).map(({ winner, replay }) => [winner, verifyMatch(replay).winner])).to.deep.equal([
      [1, 1],
      [0, 0],
      [1, 1],
    ]);
    expect(events[3]).to.deep.equal({ name: 'match-over', winner: 1, wins: [1, 2] });
    await settle();
    expect([versus.status, scoreOf(versus)]).to.deep.equal(['over', 'Player 1 1 – 2 Player 2']);
    expect(screenOf(versus)).to.contain('Player 2 wins');
    expect(textOf(find(versus, '[role=status]'))).to.contain('Player 2 wins. Rounds: 1 – 2');
  });

  it('counts a draw for nobody', async () => {
    const versus = await mountMatch(`${PAIR} wins="1"`);
    const events = hear(versus);
    while (!events.length) versus.clock.advance(1000);
    expect(events.map(({ name, winner }) => [name, winner])).to.deep.equal([['round-over', null]]);
    await settle();
    expect([versus.status, screenOf(versus)]).to.deep.equal(['playing', 'Draw Round 1']);
  });

  it('shows the result, then counts down, and takes no move until the next round', async () => {
    const versus = await mountMatch(PAIR);
    lose(versus, 1);
    const seen = [];
    for (const ms of [0, 2000, 500, 500, 499, 1]) {
      versus.clock.advance(ms);
      await settle();
      seen.push(screenOf(versus));
      if (ms !== 1) versus.tap('hard-drop');
    }
    expect(seen).to.deep.equal(['Player 1 wins Round 1', '3', '2', '1', '1', '']);
    expect(versus.snapshot().games[0]).to.include({ pieces: 0, time: 0 });
  });

  it('carries a direction that is held through a countdown into the round', async () => {
    const versus = await mountMatch(PAIR);
    lose(versus, 0);
    await holding('ArrowLeft', () => versus.clock.advance(INTERVAL + 1000));
    expect([columnOf(versus, 0) > 0, columnOf(versus, 1)]).to.deep.equal([true, 0]);
  });

  it('counts down when a player starts, and stops both seats and the interval at a pause', async () => {
    const versus = await mountVersus(PAIR);
    versus.focus();
    await type('Enter');
    expect([versus.status, screenOf(versus)]).to.deep.equal(['ready', '3']);
    versus.clock.advance(1500);
    for (const before of [() => {}, () => lose(versus, 0)]) {
      before();
      await type('p');
      const paused = versus.snapshot();
      versus.clock.advance(60_000);
      expect(versus.snapshot()).to.deep.equal(paused).and.include({ status: 'paused' });
      await type('p');
    }
  });

  it('asks before R drops a match, and keeps its terms until the next', async () => {
    const versus = await mountMatch('seed="test"');
    lose(versus, 0);
    Object.assign(versus, { wins: 1, opponent: 'player' });
    await type('r');
    expect(screenOf(versus)).to.contain('Give up this game?');
    expect(scoreOf(versus)).to.equal('You 0 – 1 Bot, level 3');
    await choose(versus, 'Restart');
    expect(scoreOf(versus)).to.equal('Player 1 0 – 0 Player 2');
  });

  it('offers a rematch, but not to a key that was meant for the last piece', async () => {
    const versus = await mountMatch(`${PAIR} wins="1"`);
    lose(versus, 1);
    await type('l');
    expect(choicesOf(versus)).to.deep.equal(['Rematch', 'Watch replay']);
    await lookAtScreen();
    await choose(versus, 'Rematch');
    versus.clock.advance(1500);
    expect([versus.status, versus.snapshot().wins, piecesOf(versus)]).to.deep.equal(['playing', [0, 0], [0, 0]]);
  });

  it('lets a listener to the end begin another match', async () => {
    const versus = await mountMatch(`${PAIR} wins="1"`);
    versus.addEventListener('match-over', () => versus.start(), { once: true });
    const events = hear(versus);
    while (!events.length) versus.tap('hard-drop');
    expect(versus.snapshot()).to.deep.include({ status: 'playing', wins: [0, 0] });
  });

  it("draws and describes each seat's own game", async () => {
    const versus = await mountMatch(PAIR);
    const { type: held } = versus.snapshot().games[1].piece;
    versus.tap('hold', 1);
    versus.tap('hard-drop', 1);
    await settle();
    const holds = findAll(versus, 'tetris-hold').map((part) => find(part, '[role=img]').getAttribute('aria-label'));
    expect(holds).to.deep.equal(['Hold: empty', `Hold: ${held}`]);
    const wells = findAll(versus, 'tetris-board').map((part) => find(part, 'canvas'));
    expect(wells.map(({ textContent }) => textContent === 'The well is empty.')).to.deep.equal([true, false]);
    expect(wells[0].toDataURL()).not.to.equal(wells[1].toDataURL());
  });
});

describe('the replay of a round', () => {
  async function finished() {
    const versus = await mountMatch('seed="test" bot-level="6"');
    const events = hear(versus);
    for (const ms of [4000, 6000]) {
      versus.clock.advance(ms);
      lose(versus, 0);
      versus.clock.advance(INTERVAL);
    }
    return [versus, events.slice(0, 2).map(({ replay }) => replay)];
  }

  it('is watched from the result, which then comes back', async () => {
    const [versus, [replay]] = await finished();
    const events = hear(versus);
    await lookAtScreen();
    await choose(versus, 'Watch round 1');
    await control(versus, 'Position');
    versus.clock.advance(3999);
    expect(piecesOf(versus)).to.deep.equal([0, verifyMatch(replay).snapshots[1].pieces]);
    versus.clock.advance(100);
    await lookAtScreen();
    await choose(versus, 'Back');
    expect([versus.status, versus.snapshot().wins, events]).to.deep.equal(['over', [0, 2], []]);
  });

  it("says which round it is, and ends on that round's result until the start key", async () => {
    const versus = await mountMatch('seed="test"');
    for (const seat of [1, 0, 1]) {
      versus.clock.advance(1000);
      lose(versus, seat);
      versus.clock.advance(INTERVAL);
    }
    await lookAtScreen();
    await choose(versus, 'Watch round 2');
    await control(versus, 'Position');
    expect(scoreOf(versus)).to.equal('You Round 2 Bot, level 3');
    versus.clock.advance(60_000);
    await lookAtScreen();
    expect(screenOf(versus)).to.contain('You lose Round 2');
    expect(textOf(find(versus, '[role=status]'))).to.contain('Round 2. You lose');
    await type('Enter');
    expect([versus.status, scoreOf(versus)]).to.deep.equal(['over', 'You 2 – 1 Bot, level 3']);
  });

  it('plays from the attribute, to the same end', async () => {
    const [, [, replay]] = await finished();
    const versus = await mountMatch(`replay=" ${replay}\n"`);
    versus.tap('hard-drop');
    versus.clock.advance(60_000);
    expect(versus.snapshot()).to.deep.equal({ status: 'over', wins: [0, 1], games: verifyMatch(replay).snapshots });
    await settle();
    expect(screenOf(versus)).to.equal('Player 2 wins');
  });

  it('that cannot be read names the cause, and starts nothing', async () => {
    const versus = await mountVersus();
    const events = hear(versus);
    versus.replay = 'TGM1-99-short';
    versus.start();
    await eventually(() =>
      expect(events).to.deep.equal([{ name: 'game-error', message: 'Bad replay: it is cut short.' }]),
    );
    expect(versus.status).to.equal('ready');
  });
});
