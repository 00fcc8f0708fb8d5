import { LOOPBACK } from '../../test/support/ports.mjs';
import { findProgram, installDebianPackages } from '../programs.mjs';
import { WebDriverLauncher } from './webdriver-launcher.mjs';

const DISPLAY = ['--auto-servernum', '--server-args=-screen 0 1600x1200x24'];

/** A web-test-runner launcher for WebKitGTK, on a virtual display. It is installed first if it is missing. */
export function webkitLauncher() {
  const isInstalled = ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((program) => findProgram(program));
  if (!isInstalled) installDebianPackages(['webkit2gtk-driver', 'xvfb', 'xauth']);
  return new WebDriverLauncher({
    name: 'WebKit',
    command: (port) => ['xvfb-run', ...DISPLAY, 'WebKitWebDriver', `--host=${LOOPBACK}`, `--port=${port}`],
    // Page and canvas are painted on the CPU: with GPU textures, the page crashes now and then (WebKit bug 304134).
    env: { NO_AT_BRIDGE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' },
    capabilities: { 'webkitgtk:browserOptions': { args: ['--automation', '--enable-2d-canvas-acceleration=false'] } },
  });
}
