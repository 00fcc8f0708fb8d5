import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, LOOPBACK } from './ports.mjs';

const START_TIMEOUT_MS = 60_000;
const POLL_MS = 100;

/** Starts WebKit's WebDriver server on a virtual display. Gives `request`, to send it a command, and `stop`. */
export async function startWebKitDriver() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'webkit-'));
  const display = ['--auto-servernum', '--server-args=-screen 0 1600x1200x24'];
  const driver = spawn('xvfb-run', [...display, 'WebKitWebDriver', `--host=${LOOPBACK}`, `--port=${port}`], {
    // A bare environment keeps the browser away from the user's desktop, proxy and files.
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, NO_AT_BRIDGE: '1' },
    // A process group of their own lets one signal end the display, the driver and the browser.
    detached: true,
    stdio: 'ignore',
  });
  const hasEnded = () => driver.exitCode !== null || driver.signalCode !== null;

  function stop() {
    process.off('exit', stop);
    if (!hasEnded()) process.kill(-driver.pid);
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
  process.on('exit', stop);
  // Node fires no `exit` event when a signal ends it.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));

  async function request(method, path, body) {
    const response = await fetch(`http://${LOOPBACK}:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${method} ${path}: ${value.error} ${value.message}`);
    return value;
  }

  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await request('GET', '/status').catch(() => false))) {
    if (hasEnded() || Date.now() > deadline) throw new Error('WebKitWebDriver did not start under xvfb-run.');
    await sleep(POLL_MS);
  }
  return { request, stop };
}
