// A page with a match against the strongest bot, and a scripted beginner against the weakest.
import { setTimeout as sleep } from 'node:timers/promises';
import { FLAT, playBeginner, SLOPPY, TIDY } from '../support/beginner.mjs';
import { startSite } from '../support/pages.mjs';
import { LEVELS } from '../support/self-play.mjs';
import * as probes from './probes.mjs';

/** Keep these out of any tuning, or the figures say nothing about other rounds. */
const SEEDS = Array.from({ length: 40 }, (_, index) => `held-out-${index}`);

export function beginnerFigures() {
  return Object.entries({ tidy: TIDY, flat: FLAT, sloppy: SLOPPY }).flatMap(([name, style]) => {
    const [first, second] = LEVELS.slice(0, 2).map((level) => playBeginner(style, level, SEEDS));
    const figure = `A ${name} beginner: rounds of ${SEEDS.length} won against level`;
    return [
      {
        figure: `${figure} 1`,
        value: `${first.wins}, ${first.quickWins} within four minutes`,
        target: '32, most within four minutes',
        isMet: first.wins >= 32 && first.quickWins > first.wins / 2,
      },
      { figure: `${figure} 2`, value: second.wins, target: '14 to 26', isMet: second.wins >= 14 && second.wins <= 26 },
    ];
  });
}

async function measure(site) {
  const shares = [];
  let [longTasks, cost] = [0, 0];
  async function open() {
    const page = await site.open('<tetris-versus bot-level="10" wins="9"></tetris-versus>', {
      init: probes.installCounters,
    });
    await sleep(1000);
    await page.$eval('tetris-versus', (versus) => {
      window.counts.longTasks = 0;
      versus.focus();
      versus.start();
    });
    return page;
  }
  for (let run = 0; run < 3; run++) {
    const page = await open();
    cost += (await probes.costPerSecond(page, () => probes.pressTenKeysASecond(page, 10))) / 3;
    longTasks += await page.evaluate(() => window.counts.longTasks);
    await site.closePages();
    shares.push(await probes.shareInNextFrame(await open(), 100, { firstWellOnly: true }));
    await site.closePages();
  }
  const share = (100 * shares.reduce((sum, each) => sum + each)) / shares.length;
  return [
    {
      figure: 'Against level 10, at ten keys a second',
      value: `${cost.toFixed(1)} ms/s, ${longTasks} long tasks`,
      target: 'no long task',
      isMet: longTasks === 0,
    },
    {
      figure: 'Against level 10, presses drawn for the next frame, CPU slowed 4 times',
      value: `${share.toFixed(1)}%`,
      target: '99%',
      isMet: share >= 99,
    },
  ];
}

export async function benchVersus() {
  const site = await startSite();
  try {
    return [...(await measure(site)), ...beginnerFigures()];
  } finally {
    await site.close();
  }
}
