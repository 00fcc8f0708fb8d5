// The plugin's built scripts. Caching plugins take the ending `.min.js` to mean that one needs no more minifying.
import { readdirSync, readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { TARGET } from './oldest-browsers.mjs';
import { projectPath } from '../project.mjs';

/** The plugin's own scripts that are shipped only as bundles, by their paths in the plugin. */
export const BUNDLED_SOURCES = {
  'start.min.js': 'src/wordpress/start.js',
  'sign-in.min.js': 'src/wordpress/sign-in.js',
};

const readBuilt = (path) => readFileSync(projectPath(`dist/${path}`), 'utf8');

function bundle(source) {
  const options = { entryPoints: [projectPath(source)], bundle: true, minify: true, write: false, target: TARGET };
  return buildSync(options).outputFiles[0].text;
}

/** The loader and all the chunks. Their names end in a hash, which the loader names once. */
function moduleFiles() {
  const [ending] = /-[0-9a-f]{8}\.js/.exec(readBuilt('browser/loader.js'));
  return ['loader.js', ...readdirSync(projectPath('dist/browser')).filter((file) => file.endsWith(ending))];
}

/** Gives the scripts by their paths in the plugin. */
export function pluginScripts(version) {
  return Object.fromEntries([
    ['tetris-game.js', readBuilt('tetris-game.js')],
    ...Object.entries(BUNDLED_SOURCES).map(([path, source]) => [path, bundle(source)]),
    // Not every module has a hash in its name, so the folder's keeps a browser's cache from mixing two versions.
    ...moduleFiles().map((file) => [`modules-${version}/${file}`, readBuilt(`browser/${file}`)]),
  ]);
}
