import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { after, afterEach, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { projectPath } from '../../../scripts/project.mjs';
import { documentWith, startSite } from '../../support/pages.mjs';
import { testFromAnotherOrigin } from './support/cdn-checks.mjs';
import { testInstalledCopy } from './support/installed-checks.mjs';
import { examplesIn, linksIn } from './support/manual.mjs';
import { playToTheEnd } from './support/player.mjs';
import { emptyProject, install, packTarball, runInNode, runTool } from './support/projects.mjs';

const CLASSES = [
  'TetrisBoard',
  'TetrisControls',
  'TetrisDiagram',
  'TetrisGame',
  'TetrisHold',
  'TetrisNext',
  'TetrisStats',
  'TetrisToolbar',
  'TetrisVersus',
];
const ELEMENT_EXPORTS = [...CLASSES, 'defineElements'];
/** Whatever is added here is promised for good. */
const EXPORTS = {
  'tetris-game-element': ELEMENT_EXPORTS,
  'tetris-game-element/elements': ELEMENT_EXPORTS,
  'tetris-game-element/react': ELEMENT_EXPORTS,
  'tetris-game-element/vue': ELEMENT_EXPORTS,
  'tetris-game-element/loader': [],
  'tetris-game-element/diagram': ['TetrisDiagram'],
  'tetris-game-element/leaderboard': ['TetrisLeaderboard'],
  'tetris-game-element/editor': ['TetrisEditor'],
  'tetris-game-element/lesson': ['TetrisLesson'],
  'tetris-game-element/engine': [
    'analyseReplay',
    'createBot',
    'createGame',
    'createMatch',
    'dealPuzzle',
    'findPlacements',
    'readFumen',
    'readFumenPages',
    'renderDiagram',
    'replayToFumen',
    'restoreGame',
    'solve',
    'solveRate',
    'verifyMatch',
    'verifyReplay',
  ],
  'tetris-game-element/testing': ['ManualClock'],
  'tetris-game-element/testing/dom': [],
};
const NEEDED_FILES = [
  /^(package|custom-elements)\.json$/,
  /^(LICENSE|README\.md|CHANGELOG\.md|THIRD-PARTY-NOTICES\.md|docs\/.+\.(md|png))$/,
  /^demo\/.+\.(html|css|m?js|md)$/,
  /^dist\/(tetris-game|browser\/.+|lib\/.+)\.js$/,
  /^(dist\/)?types\/.+\.d\.ts$/,
];
/** Text that survives minifying, and that only this feature's code holds. */
const LAZY_FEATURES = { bot: 'holedRow', 'fumen decoder': 'limit of 30,000 pages', 'diagram view': 'ink-shade' };

const tarball = await packTarball();
const project = emptyProject();
const { installed, warnings } = await install(project, tarball);
const site = await startSite({ folder: project });
afterEach(site.closePages);
after(site.close);

/** Builds a page with that script for production. Gives its address and its chunks. */
async function bundle(name, script) {
  const input = join(project, `${name}.html`);
  writeFileSync(input, documentWith(`<script type="module">${script}</script>`, { head: '' }));
  const options = { outDir: name, rolldownOptions: { input } };
  const { output } = await build({ root: project, base: './', configFile: false, logLevel: 'warn', build: options });
  return { url: `${site.server.origin}/${name}/${name}.html`, chunks: output.filter(({ type }) => type === 'chunk') };
}

testInstalledCopy({ project, installed, site });
testFromAnotherOrigin({ installed, site });

describe('the tarball', () => {
  test('satisfies publint', () => runTool(projectPath(), 'publint', 'run', tarball, '--strict'));

  test('satisfies are-the-types-wrong', () => runTool(projectPath(), 'attw', tarball, '--profile', 'esm-only'));

  const files = readdirSync(installed, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => relative(installed, join(parentPath, name)));

  test('installs with no warning, and has no script that any npm takes for an install script', () => {
    const { scripts } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
    const installScripts = ['preinstall', 'install', 'postinstall', 'prepare'].filter((name) => name in scripts);

    assert.deepEqual([warnings, installScripts], ['', []]);
  });

  test('is built anew by `npm pack` and `npm publish`', () => {
    const { scripts } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));

    assert.equal(scripts.prepack, scripts.build);
  });

  test('holds every file that its manual links to, and that those pages link to', () => {
    const pages = paths.filter((path) => /\.md$|^demo\/.+\/.+\.html$/.test(path));
    const links = pages.flatMap((page) => linksIn(join(installed, page)).map((link) => [page, link]));
    const isPacked = ([page, link]) => {
      const target = new URL(link, pathToFileURL(join(installed, page)));
      return target.href.startsWith(`${pathToFileURL(installed)}/`) && existsSync(target);
    };

    assert.ok(links.some(([page, link]) => page === 'README.md' && link.endsWith('.png')));
    assert.deepEqual(
      links.filter((link) => !isPacked(link)),
      [],
    );
  });

  test('holds only what users need', () => {
    const extras = paths.filter((path) => !NEEDED_FILES.some((pattern) => pattern.test(path)));

    assert.deepEqual(extras, []);
  });
});

describe('in Node', () => {
  for (const [entry, names] of Object.entries(EXPORTS)) {
    test(`${entry} can be imported, and exports just what is promised`, async () => {
      const script = `console.log(JSON.stringify(Object.keys(await import('${entry}'))))`;

      assert.deepEqual(await runInNode(project, script), names);
    });
  }
});

describe('in a production bundle', () => {
  test('a bare import defines the tags', async () => {
    const { url } = await bundle('example', examplesIn('embedding.md', 'Bundlers')[0]);
    const page = await site.visit(url);
    const { score } = await playToTheEnd(page);

    assert.equal(await page.title(), `${score} points`);
    assert.deepEqual(page.problems, []);
  });

  test('the bot, the fumen decoder and the diagram view are only in lazy chunks', async () => {
    const { chunks } = await bundle('bare', `import 'tetris-game-element';`);
    const initial = new Set(chunks.filter(({ isEntry }) => isEntry));
    for (const { imports } of initial) {
      for (const file of imports) initial.add(chunks.find(({ fileName }) => fileName === file));
    }

    for (const [feature, mark] of Object.entries(LAZY_FEATURES)) {
      const holders = chunks.filter(({ code }) => code.includes(mark));
      assert.ok(holders.length > 0, `No chunk holds the ${feature}.`);
      assert.ok(!holders.some((chunk) => initial.has(chunk)), `Every page loads the ${feature}.`);
    }
  });

  test('lazy features still arrive', async () => {
    const game = '<tetris-game menu board="v115@bhzhPeAgH"></tetris-game>';
    const { url } = await bundle('lazy', `import 'tetris-game-element'; document.body.innerHTML = '${game}';`);
    const page = await site.visit(url);
    await page.waitForSelector('tetris-menu:defined');
    const board = await page.locator('tetris-game:state(ready)').evaluate((element) => element.snapshot().board);

    assert.deepEqual(board, ['IIII......']);
  });

  test('the elements entry defines nothing until it is asked to', async () => {
    const script = `import { defineElements } from 'tetris-game-element/elements'; window.define = defineElements;`;
    const page = await site.visit((await bundle('deferred', script)).url);
    const isDefined = () => page.evaluate(() => !!customElements.get('tetris-game'));

    assert.equal(await isDefined(), false);
    await page.evaluate(() => window.define());
    assert.equal(await isDefined(), true);
  });
});

describe('the embedding guide', () => {
  const head = '<script type="module" src="/node_modules/tetris-game-element/dist/browser/tetris-game.js"></script>';
  const [policy, frame] = examplesIn('embedding.md', 'Locked-down pages');

  test('its security policy lets a game play', async () => {
    const headers = { 'content-security-policy': policy.trim() };
    const url = site.server.add(`<!doctype html>${head}<tetris-game menu sound></tetris-game>`, { headers });
    const page = await site.visit(url);
    await playToTheEnd(page);

    assert.deepEqual(page.problems, []);
  });

  test('its sandboxed frame plays', async () => {
    cpSync(join(installed, 'demo/tetris.html'), join(project, 'tetris.html'));
    const page = await site.open(frame, { head: '' });
    await playToTheEnd(page.frames()[1]);

    assert.deepEqual(page.problems, []);
  });

  test('its messages and keys take effect', async () => {
    const page = await site.open(examplesIn('embedding.md', 'Languages')[0], { head });
    await page.getByText('¡Vamos!').waitFor();
    await page.evaluate(examplesIn('embedding.md', 'Keys')[0]);
    const game = page.locator('tetris-game');
    const leftmostColumn = () => game.evaluate((el) => Math.min(...el.snapshot().piece.cells.map(([x]) => x)));
    await game.evaluate((element) => {
      element.start();
      element.focus();
    });
    const before = await leftmostColumn();
    await page.keyboard.press('j');

    assert.ok((await leftmostColumn()) < before);
    await page.getByText('Puntos').first().waitFor();
    assert.deepEqual(page.problems, []);
  });
});
