// How well and how fast the bot plays. It measures the built package, so run `npm run build` first.
import { fileURLToPath } from 'node:url';
import { createBot, createGame } from 'tetris-game-element/engine';
import { LEVELS, playMatch } from '../support/self-play.mjs';
import { cpuTime } from './cpu-time.mjs';

/** Keep these out of any tuning, or the figures say nothing about other games. */
const SEEDS = Array.from({ length: 10 }, (_, index) => `held-out-${index}`);
const LINES_TARGET = 100;
/** 100 lines take about 250 pieces. */
const PIECES_FOR_LINES = 1000;
const PIECES_FOR_ATTACK = 200;
/** A match that lasts longer is won by nobody. */
const MATCH_TIME = 600_000;

function play(rules, seed, maxPieces) {
  const game = createGame({ rules, seed });
  const bot = createBot(game);
  let fourRowLines = 0;
  let isOver = false;
  game.on('line-clear', ({ count }) => (fourRowLines += count === 4 ? count : 0));
  game.on('game-over', () => (isOver = true));

  const start = performance.now();
  for (let piece = 0; piece < maxPieces && !isOver; piece++) bot.playPiece();
  const seconds = (performance.now() - start) / 1000;
  const { pieces, lines } = game.snapshot();
  return { pieces, lines, fourRowLines, seconds, hasSurvived: !isOver && pieces === maxPieces };
}

function atLeast(figure, value, minimum) {
  return { figure, value, target: `at least ${minimum}`, isMet: value >= minimum };
}

function survival(rules, games, pieces) {
  const survivors = games.filter(({ hasSurvived }) => hasSurvived).length;
  return atLeast(`Bot, ${rules}: seeds of ${SEEDS.length} that survive ${pieces} pieces`, survivors, SEEDS.length);
}

function attackFigures() {
  let rows = 0;
  const time = cpuTime(() => {
    for (const seed of SEEDS) {
      const game = createGame({ rules: 'guideline', mode: 'zen', seed });
      const bot = createBot(game, { level: LEVELS.length });
      game.on('line-clear', ({ attack }) => (rows += attack));
      for (let piece = 0; piece < PIECES_FOR_ATTACK; piece++) bot.playPiece();
    }
  });
  const [attack, ms] = [rows, time].map((sum) => Number((sum / PIECES_FOR_ATTACK / SEEDS.length).toFixed(2)));
  return [
    atLeast('Bot, level 10: rows of attack a piece', attack, 0.7),
    { figure: 'Bot, level 10: ms of processor time a piece', value: ms, target: 'at most 15', isMet: ms <= 15 },
  ];
}

/** Each level plays the one two below it, at their paces, from either seat in turn. */
function ladder() {
  return LEVELS.slice(2).map((stronger, index) => {
    const wins = SEEDS.filter((seed, round) => {
      const seat = round % 2;
      const levels = seat ? [LEVELS[index], stronger] : [stronger, LEVELS[index]];
      return playMatch(seed, levels, MATCH_TIME).winner === seat;
    });
    return atLeast(
      `Bot, level ${index + 3}: matches of ${SEEDS.length} won against level ${index + 1}`,
      wins.length,
      7,
    );
  });
}

export async function benchBot() {
  const playSeeds = (rules, maxPieces) => SEEDS.map((seed) => play(rules, seed, maxPieces));
  const standard = playSeeds('standard', 20_000);
  const guideline = playSeeds('guideline', 2000);
  const others = ['bomb', 'stages', 'plain'].map((rules) => [rules, playSeeds(rules, PIECES_FOR_LINES)]);

  const fourRowShares = standard.map(({ fourRowLines, lines }) => (100 * fourRowLines) / lines);
  const speeds = [standard, guideline, ...others.map(([, games]) => games)].map((games) => {
    const sum = (key) => games.reduce((total, game) => total + game[key], 0);
    return sum('pieces') / sum('seconds');
  });
  return [
    survival('standard', standard, 20_000),
    atLeast('Bot, standard: % of lines from four-row clears, worst seed', Math.floor(Math.min(...fourRowShares)), 60),
    survival('guideline', guideline, 2000),
    ...others.map(([rules, games]) =>
      atLeast(
        `Bot, ${rules}: seeds of ${SEEDS.length} that reach ${LINES_TARGET} lines`,
        games.filter(({ lines }) => lines >= LINES_TARGET).length,
        SEEDS.length / 2 + 1,
      ),
    ),
    atLeast('Bot: pieces a second, slowest rule set', Math.floor(Math.min(...speeds)), 1000),
    ...attackFigures(),
    ...ladder(),
  ];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.table(await benchBot());
