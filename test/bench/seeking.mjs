// Opening, analysing, seeking and undo in a long game. All run in the element, which is where a page meets them.
import { createBot, createGame } from 'tetris-game-element/engine';
import { startSite } from '../support/pages.mjs';
import { median } from './cpu-time.mjs';

/** In pieces. The second game lasts an hour. */
const LENGTHS = [500, 9000, 50_000];
const PIECE_TIME = 400;
const ROUNDS = 7;

function replaysOfZen() {
  const game = createGame({ rules: 'guideline', mode: 'zen', seed: 'long' });
  const bot = createBot(game);
  return LENGTHS.map((pieces) => {
    while (game.snapshot().pieces < pieces) {
      game.advance(PIECE_TIME);
      bot.playPiece();
    }
    return game.getReplay();
  });
}

/** Runs in the page. Gives the milliseconds for one seek and for one undo, each among the last 200 pieces. */
async function measure([replay, pieceTime]) {
  const STEPS = 200;
  const [watched, played] = [0, 1].map(() => document.createElement('tetris-game'));
  const timed = (step) => {
    const start = performance.now();
    for (let count = 0; count < STEPS; count++) step(count);
    return (performance.now() - start) / STEPS;
  };
  watched.replay = replay;
  await watched.loaded;
  played.restore(replay);
  const { time } = played.snapshot();
  return { seek: timed((count) => watched.seek(time - 1 - count * pieceTime)), undo: timed(() => played.undo()) };
}

/** The most processor time, in milliseconds, that one task of the page's main thread takes during `work`. */
async function longestTask(browser, page, work) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mainThreads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const isOnMain = (event) => mainThreads.some(({ pid, tid }) => pid === event.pid && tid === event.tid);
  const tasks = traceEvents.filter((event) => event.name === 'RunTask' && isOnMain(event));
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000;
}

/** Each round has a new page, so the code is as cold as a visitor finds it. */
async function blockingRow(site, figure, replay, analyses) {
  const samples = [];
  for (let round = 0; round < 3; round++) {
    const page = await site.open('<tetris-game style="height: 600px"></tetris-game>');
    await page.evaluate((text) => void (globalThis.replay = text), replay);
    const work = async () => {
      await page.locator('tetris-game').evaluate((game) => {
        game.replay = globalThis.replay;
        return game.loaded;
      });
      if (!analyses) return;
      await page.getByRole('button', { name: 'Analysis' }).click();
      await page.getByText('Splits').waitFor({ timeout: 300_000 });
    };
    samples.push(await longestTask(site.browser, page, work));
    await page.context().close();
  }
  const longest = median(samples);
  return {
    figure,
    value: `${longest.toFixed(1)} ms`,
    target: 'under 50 ms',
    isMet: longest < 50,
  };
}

export async function benchSeeking() {
  const [short, hour, long] = replaysOfZen();
  const replays = [short, long];
  const site = await startSite();
  try {
    const blocking = [
      // Most of the longest task is the first drawing of the replay's bar, which this row shows.
      await blockingRow(site, 'Longest task while 500 pieces are opened and analysed', short, true),
      await blockingRow(site, 'Longest task while an hour of play is opened and analysed', hour, true),
      await blockingRow(site, 'Longest task while 50,000 pieces are opened', long, false),
    ];
    const page = await site.open('');
    const samples = replays.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [at, replay] of replays.entries())
        samples[at].push(await page.evaluate(measure, [replay, PIECE_TIME]));
    }
    const stepping = ['seek', 'undo'].map((name) => {
      const [early, late] = samples.map((rounds) => median(rounds.map((round) => round[name])));
      return {
        figure: `One ${name} at piece 50,000 against piece 500`,
        value: `${late.toFixed(3)} against ${early.toFixed(3)} ms: ${(late / early).toFixed(2)} times`,
        target: 'at most 2 times',
        isMet: late <= 2 * early,
      };
    });
    return [...stepping, ...blocking];
  } finally {
    await site.close();
  }
}
