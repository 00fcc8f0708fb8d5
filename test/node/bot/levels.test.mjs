import { describe, it } from 'node:test';
import { expect } from 'chai';
import { createBot, createGame, createMatch, verifyMatch } from 'tetris-game-element/engine';

function newGame(options = {}) {
  return createGame({ rules: 'guideline', mode: 'zen', seed: 'levels', ...options });
}

/** Checks that each call locks just one piece, and gives the clears. */
function play(game, level, count) {
  const clears = [];
  const bot = createBot(game, { level });
  const before = game.snapshot().pieces;
  game.on('line-clear', (clear) => clears.push(clear));
  for (let played = 1; played <= count; played++) {
    bot.playPiece();
    expect(game.snapshot().pieces).to.equal(before + played);
  }
  return clears;
}

function attackOf(clears) {
  return clears.reduce((sum, { attack }) => sum + attack, 0);
}

describe('a bot with a level', () => {
  it('attacks with T-spins and back-to-backs, and lets no time pass', () => {
    const game = newGame();
    const clears = play(game, 8, 80);
    expect(attackOf(clears)).to.be.above(45);
    expect(clears.filter(({ spin, backToBack }) => spin === 'full' && backToBack).length).to.be.above(4);
    expect(game.snapshot().time).to.equal(0);
  });

  it('sends little at level 1, clears rows at first, and tops out in time', () => {
    const game = newGame({ mode: 'ultra' });
    expect(attackOf(play(game, 1, 50))).to.be.below(8);
    expect(game.snapshot().lines).to.be.above(5);
    const bot = createBot(game, { level: 1 });
    for (let piece = 0; piece < 100; piece++) bot.playPiece();
    expect(game.snapshot().status).to.equal('over');
  });

  it('digs out of garbage', () => {
    const game = newGame({ mode: 'ultra' });
    for (const hole of [1, 7, 3, 9, 0, 5]) game.addGarbage(2, hole);
    play(game, 7, 60);
    expect(game.snapshot().board.filter((row) => row.includes('X')).length).to.be.below(5);
  });

  it('clears at once when the garbage that waits would bury it', () => {
    const board = `${'XXXXXXXX../'.repeat(2)}${'X.XXXXXXXX/'.repeat(11)}`;
    const game = newGame({ mode: 'ultra', board, queue: 'SZSZSZ', hold: 'O' });
    game.addGarbage(8);
    expect(play(game, 6, 1)).to.have.length(1);
  });

  it('knows neither the holes to come nor the pieces past the previews', () => {
    const cells = [0, 4, 9].map((hole, index) => {
      const game = newGame({ previews: 2, queue: `LSJ${['TTT', 'III', 'OZO'][index]}` });
      let locked;
      game.on('piece-lock', (lock) => (locked = lock.cells));
      game.addGarbage(4, hole);
      play(game, 10, 1);
      return locked;
    });
    expect(cells[0]).to.have.length(4);
    expect(cells).to.deep.equal([cells[0], cells[0], cells[0]]);
  });

  it('makes the same mistakes in the same game, even when a new bot takes over', () => {
    const [whole, halves] = [newGame(), newGame()];
    play(whole, 2, 30);
    play(halves, 2, 15);
    play(halves, 2, 15);
    expect(halves.getReplay()).to.equal(whole.getReplay());
  });

  it('beats a lower level in a match that verifies', () => {
    const match = createMatch({ seed: 'levels' });
    const bots = [2, 7].map((level, seat) => createBot(match.games[seat], { level }));
    for (let turn = 0; turn < 400; turn++) {
      bots[turn % 2].playPiece();
      match.advance(250);
    }
    expect(verifyMatch(match.getReplay())).to.include({ winner: 1 });
  });

  for (const level of [5, null]) {
    it(`leaves a piece to fall in a match that ignores its hard drop, at level ${level}`, () => {
      const match = createMatch({ seed: 'levels' });
      const [game] = match.games;
      game.tap('sonic-drop');
      match.advance(500);
      createBot(game, { level }).playPiece();
      expect(game.snapshot().pieces).to.equal(1);
      match.advance(100);
      play(game, 5, 1);
    });
  }

  const OTHER_GAMES = [
    ...['standard', 'bomb', 'stages', 'plain'].map((rules) => ({ rules })),
    { startLevel: 20 },
    { previews: 0 },
    { columns: 4 },
    { columns: 24, rows: 40 },
    { rows: 8 },
    { handling: { softDrop: Infinity } },
  ];
  for (const options of OTHER_GAMES) {
    it(`lasts and clears rows with ${JSON.stringify(options)}`, () => {
      const game = newGame({ mode: 'marathon', ...options });
      expect(play(game, 7, 50)).not.to.have.length(0);
      expect(game.snapshot().status).to.equal('playing');
    });
  }

  it('plays a queue to its last piece', () => {
    const game = newGame({ mode: 'puzzle', queue: 'TSZ', goal: 'lines:4' });
    play(game, 10, 3);
    expect(game.snapshot().status).to.equal('over');
  });

  it('refuses a bad level or option by name', () => {
    const create = (options) => () => createBot(newGame(), options);
    for (const level of [0, 11, 2.5, NaN, 'hard', true, [3]]) expect(create({ level })).to.throw(/Bad level.*1 to 10/);
    expect(create({ levle: 3 })).to.throw('"levle"');
    expect(create(3)).to.throw('Bad options');
  });

  it('is the plain bot when the level is not set', () => {
    const games = [newGame(), newGame(), newGame(), newGame()];
    const bots = [createBot(games[0]), createBot(games[1], {}), createBot(games[2], { level: null })];
    bots.push(...[games[3]].map(createBot));
    for (let piece = 0; piece < 20; piece++) for (const bot of bots) bot.playPiece();
    expect(new Set(games.map((game) => game.getReplay())).size).to.equal(1);
  });
});
