// Visitors and signed-in users of the site that `npm run test:wordpress` has started.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { after, afterEach, before } from 'node:test';
import { CHROMIUM_ARGS } from '../../scripts/lib/chromium.mjs';
import { LOOPBACK } from '../../scripts/lib/ports.mjs';
import { launchChromium } from '../support/pages.mjs';

const { WORDPRESS_URL, WORDPRESS_LOG, WORDPRESS_PASSWORD } = process.env;
/** Only a hang should reach this, also on a busy machine. */
const TIMEOUT_MS = 120_000;

/** WordPress's pages name other hosts, such as Gravatar. This browser can find none of them. */
function launchOffline() {
  const offline = ['--no-proxy-server', `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${LOOPBACK}`];
  return launchChromium({ args: [...CHROMIUM_ARGS, ...offline] });
}

async function openPage(browser, options) {
  const context = await browser.newContext({
    baseURL: WORDPRESS_URL,
    viewport: { width: 1280, height: 900 },
    ...options,
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  return context.newPage();
}

async function signIn(browser, role) {
  const page = await openPage(browser);
  await page.request.post('/wp-login.php', { form: { log: role, pwd: WORDPRESS_PASSWORD }, maxRedirects: 0 });
  return page;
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
  const lines = existsSync(WORDPRESS_LOG) ? readFileSync(WORDPRESS_LOG, 'utf8').split('\n') : [];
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

  return {
    signIn: (role) => signIn(browser, role),
    newVisitor: (options) => openPage(browser, options),

    /** Saves a post as the block editor does, through the filters of the role. Gives its address. */
    async publish(content, role = 'administrator') {
      const { request } = await signIn(browser, role);
      const nonce = await (await request.get('/wp-admin/admin-ajax.php?action=rest-nonce')).text();
      const response = await request.post('/?rest_route=/wp/v2/posts', {
        headers: { 'X-WP-Nonce': nonce },
        data: { title: 'A post', status: 'publish', content },
      });
      assert.equal(response.status(), 201, await response.text());
      return (await response.json()).link;
    },

    async visit(url, options) {
      const page = await openPage(browser, options);
      await page.goto(url);
      return page;
    },
  };
}
