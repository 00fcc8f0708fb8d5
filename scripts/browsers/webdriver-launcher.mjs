import { VIEWPORT } from './viewport.mjs';
import { createKeyboard, createMouse } from './webdriver-input.mjs';
import { startWebDriver } from './webdriver-server.mjs';

/** Opens a window of the viewport's size. Gives a function that sends it a WebDriver command. */
async function openWindow({ request }, capabilities) {
  const { sessionId } = await request('POST', '/session', { capabilities: { alwaysMatch: capabilities } });
  const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
  const script = 'return outerHeight - innerHeight';
  const toolbarHeight = await send('POST', '/execute/sync', { script, args: [] });
  await send('POST', '/window/rect', { width: VIEWPORT.width, height: VIEWPORT.height + toolbarHeight });
  return send;
}

/** A web-test-runner launcher that speaks plain WebDriver. It runs one test file at a time, in one window. */
export class WebDriverLauncher {
  /** The plugins for keys and mouse look at this, and then drive whatever `getPage` gives. */
  type = 'puppeteer';
  concurrency = 1;
  #browser;
  #driver;
  #send;
  #page;
  #activeSessionId;

  /** `browser.command(port)` gives the program and arguments of its WebDriver server. */
  constructor(browser) {
    this.name = browser.name;
    this.#browser = browser;
  }

  async startSession(sessionId, url) {
    this.#driver ??= await startWebDriver(this.#browser);
    this.#send ??= await openWindow(this.#driver, this.#browser.capabilities ?? {});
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
