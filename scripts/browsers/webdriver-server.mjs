import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, LOOPBACK } from '../../test/support/ports.mjs';

const START_TIMEOUT_MS = 60_000;
const POLL_MS = 100;

/** Starts a browser's WebDriver server. Gives `request`, to send it a command, and `stop`. */
export async function startWebDriver({ name, command, env }) {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'webdriver-'));
  const [program, ...args] = command(port);
  const driver = spawn(program, args, {
    // A bare environment keeps the browser away from the user's desktop, proxy and files.
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...env },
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
    const response = await fetch(`http://${LOOPBACK}:${port}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${name} refused ${method} ${path}: ${value.error} ${value.message}`);
    return value;
  }

  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await request('GET', '/status').catch(() => false))) {
    if (hasEnded() || Date.now() > deadline) throw new Error(`The WebDriver server of ${name} did not start.`);
    await sleep(POLL_MS);
  }
  return { request, stop };
}
