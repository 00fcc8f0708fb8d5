import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROMIUM_ARGS, requireChromium } from './chromium.mjs';
import { createFullSizePage } from './viewport.mjs';

/** All test files run in one process, which keeps its fonts and compiled code, and no GPU is emulated. */
const QUICK_ARGS = [
  '--disable-gpu',
  '--disable-site-isolation-trials',
  '--process-per-site',
  '--disable-features=BackForwardCache,ProactivelySwapBrowsingInstance,RenderDocument,PaintHolding',
  '--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup',
];

/** A web-test-runner launcher for Chromium, which is installed first if there is none. */
export function chromiumLauncher() {
  return chromeLauncher({
    createPage: createFullSizePage,
    launchOptions: { executablePath: requireChromium(), args: [...CHROMIUM_ARGS, ...QUICK_ARGS] },
  });
}
