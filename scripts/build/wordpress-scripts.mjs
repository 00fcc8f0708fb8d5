// The plugin's built scripts. Caching plugins take the ending `.min.js` to mean that one needs no more minifying.
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { OLDEST_BROWSERS } from './oldest-browsers.mjs';
import { projectPath } from '../project.mjs';

/** The plugin's own scripts that are shipped only as bundles, by their paths in the plugin. */
export const BUNDLED_SOURCES = {
  'start.min.js': 'src/wordpress/start.js',
  'editor/solver.min.js': 'src/wordpress/editor/solver-worker.mjs',
};

const IMPORTED_FILE = /(?<=["'`]\.\/)[\w-]+\.js(?=["'`])/g;

const readBuilt = (path) => readFileSync(projectPath(`dist/${path}`), 'utf8');

function bundle(source) {
  const target = Object.entries(OLDEST_BROWSERS).map(([browser, oldest]) => browser + oldest);
  const options = { entryPoints: [projectPath(source)], bundle: true, minify: true, write: false, target };
  return buildSync(options).outputFiles[0].text;
}

/** The code of `file` and of all that it can come to import, by name. */
function collectModules(file, modules = new Map()) {
  if (modules.has(file)) return modules;
  modules.set(file, readBuilt(`browser/${file}`));
  for (const [imported] of modules.get(file).matchAll(IMPORTED_FILE)) collectModules(imported, modules);
  return modules;
}

/** Gives the scripts by their paths in the plugin. */
export function pluginScripts(version) {
  return Object.fromEntries([
    ['tetris-game.js', readBuilt('tetris-game.js')],
    ...Object.entries(BUNDLED_SOURCES).map(([path, source]) => [path, bundle(source)]),
    // Not every module has a hash in its name, so the folder's keeps a browser's cache from mixing two versions.
    ...[...collectModules('loader.js')].map(([file, code]) => [`modules-${version}/${file}`, code]),
  ]);
}
