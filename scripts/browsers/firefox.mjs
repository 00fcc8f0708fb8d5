import { chromeLauncher, puppeteerCore } from '@web/test-runner-chrome';
import { findProgram, installDebianPackages } from '../programs.mjs';
import { createFullSizePage } from './viewport.mjs';

/** Without this, a release build ignores the preference for remote settings. */
export const OFFLINE_ENVIRONMENT = { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' };

export const OFFLINE_PREFERENCES = {
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'browser.newtab.preload': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.safebrowsing.provider.mozilla.updateURL': '',
  'browser.topsites.contile.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // The tests need no host name, and this stops any service that a later version adds.
  'network.dns.disabled': true,
  // Firefox takes this exact value to mean that there are no remote settings.
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

/** Puppeteer would send Firefox the number pad's Enter. This is WebDriver's character for the main one. */
const MAIN_ENTER = '\uE006';

async function createPage(options) {
  const page = await createFullSizePage(options);
  for (const method of ['press', 'down', 'up']) {
    const send = page.keyboard[method].bind(page.keyboard);
    page.keyboard[method] = (key) => send(key === 'Enter' ? MAIN_ENTER : key);
  }
  return page;
}

function findFirefox() {
  return findProgram('firefox-esr', 'firefox');
}

/** A web-test-runner launcher for Firefox, which is installed first if there is none. */
export function firefoxLauncher() {
  if (!findFirefox()) installDebianPackages(['firefox-esr']);
  return chromeLauncher({
    puppeteer: puppeteerCore,
    createPage,
    launchOptions: {
      browser: 'firefox',
      executablePath: findFirefox(),
      extraPrefsFirefox: OFFLINE_PREFERENCES,
      env: { ...process.env, ...OFFLINE_ENVIRONMENT },
    },
  });
}
