// A page with a match against the strongest bot.
import { setTimeout as sleep } from 'node:timers/promises';
import { startSite } from '../support/pages.mjs';
import * as probes from './probes.mjs';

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
    return await measure(site);
  } finally {
    await site.close();
  }
}
