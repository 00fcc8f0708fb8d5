// Visitors and signed-in users of the site that `npm run test:wordpress` has started.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { after, afterEach, before } from 'node:test';
import { request } from 'playwright-core';
import { LOOPBACK } from '../support/ports.mjs';
import { launchChromium } from '../support/pages.mjs';

/** Only a hang should reach this, also on a busy machine. */
const TIMEOUT_MS = 120_000;

/** WordPress's pages name other hosts, such as Gravatar. This browser can find none of them. */
function launchOffline() {
  const offline = ['--no-proxy-server', `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${LOOPBACK}`];
  return launchChromium({ extraArgs: [...offline, '--disable-gpu'] });
}

async function openPage(browser, options) {
  const context = await browser.newContext({
    baseURL: process.env.WORDPRESS_URL,
    viewport: { width: 1280, height: 900 },
    ...options,
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  return context.newPage();
}

const sessions = new Map();

/** Signs in once for each role, since WordPress checks a password slowly on purpose. Gives the cookies and the nonce. */
async function sessionOf(role) {
  const { WORDPRESS_URL: baseURL, WORDPRESS_PASSWORD: pwd } = process.env;
  const key = `${role} at ${baseURL}`;
  if (!sessions.has(key)) {
    const client = await request.newContext({ baseURL, timeout: TIMEOUT_MS });
    await client.post('/wp-login.php', { form: { log: role, pwd }, maxRedirects: 0 });
    const nonce = await (await client.get('/wp-admin/admin-ajax.php?action=rest-nonce')).text();
    sessions.set(key, { client, nonce });
  }
  return sessions.get(key);
}

async function signIn(browser, role) {
  const { client } = await sessionOf(role);
  return openPage(browser, { storageState: await client.storageState() });
}

/** Turns on one of the switches in site/wp-content/mu-plugins, for this visitor alone. */
export function switchOn(page, name) {
  return page.context().addCookies([{ name, value: 'on', url: process.env.WORDPRESS_URL }]);
}

/** Installs and activates the plugin through the administrator's screens. */
export async function uploadPlugin(zipPath) {
  const browser = await launchOffline();
  try {
    const page = await signIn(browser, 'administrator');
    await page.goto('/wp-admin/plugin-install.php?tab=upload');
    await page.locator('#pluginzip').setInputFiles(zipPath);
    await page.getByRole('button', { name: 'Install Now' }).click();
    await page.getByRole('link', { name: 'Activate Plugin' }).click();
    await page.getByText('Plugin activated.').waitFor();
  } finally {
    await browser.close();
  }
}

function phpComplaints() {
  const log = process.env.WORDPRESS_LOG;
  const lines = existsSync(log) ? readFileSync(log, 'utf8').split('\n') : [];
  return lines.filter((line) => /tetris/i.test(line));
}

/** Gives a test file its browser. A test also fails if PHP complains about the plugin. */
export function useSite() {
  let browser;
  before(async () => (browser = await launchOffline()));
  after(() => browser.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(phpComplaints(), []);
  });

  /** Saves something as the editors do, through the filters of the role. Gives what was saved. */
  async function save(route, data, role = 'administrator') {
    const { client, nonce } = await sessionOf(role);
    const response = await client.post(`/?rest_route=/wp/v2/${route}`, { data, headers: { 'X-WP-Nonce': nonce } });
    assert.ok(response.ok(), await response.text());
    return response.json();
  }

  return {
    signIn: (role) => signIn(browser, role),
    newVisitor: (options) => openPage(browser, options),
    save,

    /** Gives the address of the new post. */
    async publish(content, role) {
      return (await save('posts', { title: 'A post', status: 'publish', content }, role)).link;
    },

    async visit(url, options) {
      const page = await openPage(browser, options);
      await page.goto(url);
      return page;
    },
  };
}
