// The plugin's built scripts. Caching plugins take the ending `.min.js` to mean that one needs no more minifying.
import { readdirSync, readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { OLDEST_BROWSERS } from './oldest-browsers.mjs';
import { projectPath } from './project.mjs';

export const SOLVER_ENTRY = 'src/wordpress/editor/solver-worker.mjs';

const readBuilt = (path) => readFileSync(projectPath(`dist/${path}`), 'utf8');

function solverScript() {
  const target = Object.entries(OLDEST_BROWSERS).map(([browser, oldest]) => browser + oldest);
  const options = { entryPoints: [projectPath(SOLVER_ENTRY)], bundle: true, minify: true, write: false, target };
  return buildSync(options).outputFiles[0].text;
}

/** Gives the scripts by their paths in the plugin. */
export function pluginScripts(version) {
  const fumenReader = readdirSync(projectPath('dist/browser')).find((file) => file.startsWith('diagram-fumen-'));
  const diagram = readBuilt('browser/tetris-diagram.js');
  return {
    'tetris-game.min.js': readBuilt('tetris-game.js'),
    // "Play from here" imports the plugin's one game script, which the reader may already have from another page.
    'tetris-diagram.min.js': diagram.replace('./tetris-game.js', `./tetris-game.min.js?ver=${version}`),
    [fumenReader]: readBuilt(`browser/${fumenReader}`),
    'editor/solver.min.js': solverScript(),
  };
}
