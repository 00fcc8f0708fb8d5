import { findProgram, installDebianPackages } from './programs.mjs';
import { VIEWPORT } from './viewport.mjs';
import { createKeyboard, createMouse } from './webdriver-input.mjs';
import { startWebKitDriver } from './webkit-driver.mjs';

/** Opens a window of the viewport's size. Gives a function that sends it a WebDriver command. */
async function openWindow({ request }) {
  const { sessionId } = await request('POST', '/session', { capabilities: {} });
  const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
  const script = 'return outerHeight - innerHeight';
  const toolbarHeight = await send('POST', '/execute/sync', { script, args: [] });
  await send('POST', '/window/rect', { width: VIEWPORT.width, height: VIEWPORT.height + toolbarHeight });
  return send;
}

/** Runs one test file at a time, in one window. */
class WebKitLauncher {
  name = 'WebKit';
  /** The plugins for keys and mouse look at this, and then drive whatever `getPage` gives. */
  type = 'puppeteer';
  concurrency = 1;
  #driver;
  #send;
  #page;
  #activeSessionId;

  async startSession(sessionId, url) {
    this.#driver ??= await startWebKitDriver();
    this.#send ??= await openWindow(this.#driver);
    const perform = (source) => this.#send('POST', '/actions', { actions: [source] });
    this.#page = { keyboard: createKeyboard(perform), mouse: createMouse(perform) };
    this.#activeSessionId = sessionId;
    await this.#send('POST', '/url', { url });
  }

  async stopSession() {
    this.#activeSessionId = undefined;
    await this.#send('DELETE', '/actions');
    await this.#send('POST', '/url', { url: 'about:blank' });
    return {};
  }

  async stop() {
    this.#driver?.stop();
  }

  isActive(sessionId) {
    return sessionId === this.#activeSessionId;
  }

  getBrowserUrl() {
    return this.#send('GET', '/url');
  }

  getPage() {
    return this.#page;
  }
}

/** A web-test-runner launcher for WebKitGTK, which is installed first if it is missing. */
export function webkitLauncher() {
  const isInstalled = ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((program) => findProgram(program));
  if (!isInstalled) installDebianPackages(['webkit2gtk-driver', 'xvfb', 'xauth']);
  return new WebKitLauncher();
}
