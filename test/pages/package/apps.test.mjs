import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, test } from 'node:test';
import { CHROMIUM_ARGS, requireChromium } from '../../../scripts/browsers/chromium.mjs';
import { freePort } from '../../support/ports.mjs';
import { startSite } from '../../support/pages.mjs';
import { examplesIn } from './support/manual.mjs';
import { playToTheEnd } from './support/player.mjs';
import { appsProject, install, outputOfTool, packTarball, runTool } from './support/projects.mjs';

const [reactComponent] = examplesIn('embedding.md', 'React');
const [vueConfig, vueComponent] = examplesIn('embedding.md', 'Vue');
const [serverRenderedComponent] = examplesIn('embedding.md', 'Server rendering');
/** Both apps have the same controls. With a query in the address, they show one of the guide's components instead. */
const FRAMEWORKS = [
  {
    folder: 'react',
    checker: 'tsc',
    fromGuide: { 'Game.tsx': reactComponent, 'ServerRenderedGame.tsx': serverRenderedComponent },
    queries: ['?guide', '?hydrated'],
  },
  {
    folder: 'vue',
    checker: 'vue-tsc',
    fromGuide: { 'Game.vue': vueComponent, 'vite.config.js': vueConfig },
    queries: ['?guide'],
  },
];

const project = appsProject();
await install(project, await packTarball());
const site = await startSite({ folder: project });
afterEach(site.closePages);
after(site.close);

function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, folder, name), text);
}

function readProps(page) {
  return page.locator('tetris-game').evaluate(({ startLevel, previews, theme, menu, handling }) => {
    return { startLevel, previews, theme, menu, das: handling.das };
  });
}

for (const { folder, checker, fromGuide, queries } of FRAMEWORKS) {
  describe(`the ${folder} app`, () => {
    const open = (query = '') => site.visit(`${site.server.origin}/${folder}/dist/${query}`);

    before(async () => {
      writeFiles(folder, fromGuide);
      await runTool(project, 'vite', 'build', folder, '--base', './');
    });

    test('type-checks, and each wrong prop is an error', () => runTool(project, checker, '--project', folder));

    test('sets, changes and unsets properties', async () => {
      const page = await open();
      assert.deepEqual(await readProps(page), { startLevel: 3, previews: 2, theme: 'light', menu: true, das: 120 });

      await page.getByLabel('Expert').check();
      assert.deepEqual(await readProps(page), { startLevel: 9, previews: null, theme: 'dark', menu: false, das: 60 });
      assert.deepEqual(page.problems, []);
    });

    test('hears each event once, also after mounting a second time', async () => {
      const page = await open();
      const first = await playToTheEnd(page);
      await page.getByLabel('Show').uncheck();
      await page.waitForSelector('tetris-game', { state: 'detached' });
      await page.getByLabel('Show').check();
      const second = await playToTheEnd(page);

      const log = [first, second].flatMap(({ score }) => ['Level 3', `${score} points`]);
      await page
        .getByRole('listitem')
        .nth(log.length - 1)
        .waitFor();
      assert.deepEqual(await page.getByRole('listitem').allTextContents(), log);
      assert.deepEqual(page.problems, []);
    });

    test('calls a method through a ref, and keeps the game when it renders again', async () => {
      const page = await open();
      await page.getByRole('button', { name: 'New game' }).click();
      await page.getByLabel('Expert').check();

      assert.equal(await page.locator('tetris-game').evaluate(({ level }) => level), 3);
      assert.deepEqual(await page.getByRole('listitem').allTextContents(), ['Level 3']);
    });

    for (const query of queries) {
      test(`runs the guide's component at ${query}`, async () => {
        const page = await open(query);
        const { score, level } = await playToTheEnd(page);

        assert.equal(level, 5);
        assert.ok(score > 0);
        assert.equal((await readProps(page)).das, 120);
        await page.waitForSelector(`#app > output:text-is("${score}")`);
        assert.deepEqual(page.problems, []);
      });
    }
  });
}

describe('a feature whose chunk fails once in a Vite app', () => {
  const body = '<link rel="icon" href="data:,"><tetris-game storage-key="k"></tetris-game>';
  const script = `<script type="module">import 'tetris-game-element';</script>`;

  before(async () => {
    mkdirSync(join(project, 'vanilla'));
    writeFiles('vanilla', { 'index.html': body + script });
    await runTool(project, 'vite', 'build', 'vanilla', '--base', './');
  });

  async function openAndFail(pattern, act) {
    const page = await site.visit(`${site.server.origin}/vanilla/dist/`);
    await page.route(pattern, (route) => route.fulfill({ status: 503 }), { times: 1 });
    await page.$eval('tetris-game', act);
    return [page, (name) => page.getByRole('button', { name }).click()];
  }

  test('arrives at "Try again"', async () => {
    const [page, press] = await openAndFail('**/fumen-*', (game) => (game.board = 'v115@bhE8AeD8JeAgH'));
    await press('Try again');
    await page.locator('tetris-game:state(playing)').waitFor();
    assert.deepEqual(await page.$eval('tetris-game', (game) => game.snapshot().board), ['XXXXX.XXXX']);
  });

  test('offers a reload where it cannot arrive, and the game is saved first', async () => {
    // The settings import this chunk by its address, which the browser now remembers as failed.
    const [page, press] = await openAndFail(
      '**/dialog-*',
      (game) => (game.start(), game.tap('hard-drop'), game.pause()),
    );
    await press('Settings');
    await press('Try again');
    await Promise.all([page.waitForEvent('load'), press('Reload the page')]);
    await press('Settings');
    await page.getByRole('dialog').waitFor();
    assert.equal(await page.$eval('tetris-game', (game) => game.snapshot().pieces), 1);
  });
});

test('tags, events and the engine are typed without a framework', () => runTool(project, 'tsc', '--project', 'plain'));

describe('the testing guide', () => {
  const [, scoreboard, spec, command] = examplesIn('testing.md', 'An example');
  /** Runs a line that begins with `npx`. */
  const runLine = (folder, line, ...more) =>
    runTool(join(project, folder), ...line.trim().split(' ').slice(1), ...more);

  /** A reader's project, which finds its packages in the folder above. */
  function writeProject(folder, files) {
    mkdirSync(join(project, folder, 'test'), { recursive: true });
    writeFiles(folder, files);
  }

  /** What a reader does not need: this finds the browser, stays on loopback and is patient. */
  async function runnerConfig(base = 'data:text/javascript,export default {}') {
    const launchOptions = { executablePath: requireChromium(), args: CHROMIUM_ARGS };
    return `
      import { chromeLauncher } from '@web/test-runner';
      import base from '${base}';
      export default {
        ...base,
        browsers: [chromeLauncher(${JSON.stringify({ launchOptions })})],
        hostname: 'LOCALHOST',
        port: ${await freePort()},
        browserStartTimeout: 120_000,
        testsStartTimeout: 120_000,
        testFramework: { config: { timeout: 30_000 } },
      };`;
  }

  test('its first example passes', async () => {
    const config = await runnerConfig();
    writeProject('first', {
      'scoreboard.js': scoreboard,
      'scoreboard.test.js': spec,
      'web-test-runner.config.js': config,
    });

    assert.match(await runLine('first', command), /2 passed, 0 failed/);
  });

  test('its TypeScript example type-checks and passes', async () => {
    const [, config, tsconfig, typedSpec, commands] = examplesIn('testing.md', 'TypeScript');
    const [check, run] = commands.split('\n');
    writeProject('typed', {
      'guide.config.mjs': config,
      'web-test-runner.config.mjs': await runnerConfig('./guide.config.mjs'),
      'tsconfig.json': tsconfig,
      'test/game.test.ts': typedSpec,
    });

    await runLine('typed', check);
    assert.match(await runLine('typed', run), /1 passed, 0 failed/);
  });

  for (const environment of ['jsdom', 'happy-dom']) {
    test(`its Vitest example passes under ${environment}`, async () => {
      const [, config, vitestSpec, run] = examplesIn('testing.md', 'Vitest');
      writeProject(environment, {
        'vitest.config.js': config.replace('jsdom', environment),
        'scoreboard.js': scoreboard,
        'scoreboard.test.js': vitestSpec,
      });

      assert.match(await runLine(environment, run, '--no-color', '--testTimeout=30000'), /Tests +1 passed/);
    });
  }
});

test('every tag works under jsdom and happy-dom, with nothing logged', async () => {
  const { stdout, stderr } = await outputOfTool(project, 'vitest', 'run', '--root', 'simulated', '--no-color');

  assert.match(stdout, /Test Files +3 passed/);
  assert.doesNotMatch(stdout, /^stdout/m);
  assert.equal(stderr, '');
});
