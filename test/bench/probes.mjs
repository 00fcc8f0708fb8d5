// Ways to measure a page. Times are the main thread's processor time, in milliseconds.
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

/** A piece's worth of presses. The hard drop at its end brings a lock, a trail and new previews. */
const KEYS = [
  'ArrowLeft',
  'ArrowUp',
  'ArrowLeft',
  'ArrowDown',
  'ArrowRight',
  'x',
  'ArrowRight',
  'ArrowRight',
  'z',
  'Space',
];
const FRAME_MS = 1000 / 60;

export async function openDevTools(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return devTools;
}

export async function threadTime(devTools) {
  const { metrics } = await devTools.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
}

/** For each second that `activity` lasts. */
export async function costPerSecond(page, activity) {
  const devTools = await openDevTools(page);
  const [before, start] = [await threadTime(devTools), performance.now()];
  await activity();
  return (1000 * ((await threadTime(devTools)) - before)) / (performance.now() - start);
}

export async function pressTenKeysASecond(page, seconds) {
  const start = performance.now();
  for (let press = 0; press < 10 * seconds; press++) {
    await page.keyboard.press(KEYS[press % KEYS.length]);
    await sleep(start + 100 * (press + 1) - performance.now());
  }
}

export async function gzippedScriptBytes(page) {
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const bodies = await Promise.all(urls.map(async (url) => (await fetch(url)).arrayBuffer()));
  return bodies.reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
}

/** Nodes of every kind, those inside templates and the browser's own shadow roots too. Collect the garbage first. */
export async function countNodes(page) {
  const { metrics } = await (await openDevTools(page)).send('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'Nodes').value;
}

export async function heapBytes(page) {
  const devTools = await openDevTools(page);
  await devTools.send('HeapProfiler.collectGarbage');
  return (await devTools.send('Runtime.getHeapUsage')).usedSize;
}

/** The share of presses that are drawn within a frame's time of the key event, and before the next frame begins. */
export async function shareInNextFrame(page, presses, { firstWellOnly = false } = {}) {
  await (await openDevTools(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  // The bot's drawing must not pass for the player's.
  if (firstWellOnly)
    await page
      .locator('tetris-board canvas')
      .first()
      .evaluate((canvas) => (window.well = canvas));
  await page.evaluate((frameMs) => {
    let drawnAt = 0;
    const noteDrawing = () => (drawnAt = performance.now());
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...args) {
      drawImage.apply(this, args);
      if (this.canvas === (window.well ?? this.canvas)) noteDrawing();
    };
    new MutationObserver(noteDrawing).observe(document.body, { subtree: true, attributes: true, childList: true });
    window.outcomes = [];
    const judge = () => {
      const start = performance.now();
      requestAnimationFrame(() => window.outcomes.push(drawnAt >= start && drawnAt - start <= frameMs));
    };
    addEventListener('keydown', judge, { capture: true });
  }, FRAME_MS);
  for (let press = 0; press < presses; press++) {
    await page.keyboard.press(press % 2 ? 'ArrowRight' : 'ArrowLeft');
    await sleep(40);
  }
  const outcomes = await page.evaluate(() => window.outcomes);
  return outcomes.filter(Boolean).length / outcomes.length;
}

/** Run it before the page's scripts. It counts the timers and frames that fire, the layout shift and the long tasks. */
export function installCounters() {
  window.counts = { wakeUps: 0, shift: 0, longTasks: 0 };
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
    const schedule = window[name];
    window[name] = (callback, ...rest) => schedule((...args) => (window.counts.wakeUps++, callback(...args)), ...rest);
  }
  const observe = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
  observe('layout-shift', ({ value }) => (window.counts.shift += value));
  observe('longtask', () => window.counts.longTasks++);
}
