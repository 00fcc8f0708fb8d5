import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { sep } from 'node:path';
import { manifest } from '../generate/manifest.mjs';
import { projectPath } from '../project.mjs';
import { describeElements } from './wordpress-options.mjs';
import { translationTemplate } from './wordpress-pot.mjs';
import { BUNDLED_SOURCES, pluginScripts } from './wordpress-scripts.mjs';
import { zip } from './wordpress-zip.mjs';

export const PLUGIN_ZIP = projectPath('dist/tetris-game-wordpress.zip');

const SOURCE = 'src/wordpress';
const read = (path) => readFileSync(projectPath(path), 'utf8');

function sourceFiles(version) {
  const paths = readdirSync(projectPath(SOURCE), { recursive: true })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => statSync(projectPath(`${SOURCE}/${path}`)).isFile())
    .filter((path) => !Object.values(BUNDLED_SOURCES).includes(`${SOURCE}/${path}`))
    .sort();
  return Object.fromEntries(paths.map((path) => [path, read(`${SOURCE}/${path}`).replaceAll('{{version}}', version)]));
}

/** Writes the zip that a site's owner uploads. It needs the built scripts. */
export async function packPlugin() {
  const { name, version } = JSON.parse(read('package.json'));
  const declarations = manifest().modules.flatMap((module) => module.declarations);
  const sources = { ...sourceFiles(version), 'includes/element.json': await describeElements(declarations) };
  const files = {
    ...sources,
    [`languages/${name}.pot`]: translationTemplate(sources, name, version),
    ...pluginScripts(version),
    LICENSE: read('LICENSE'),
    'THIRD-PARTY-NOTICES.md': read('THIRD-PARTY-NOTICES.md'),
  };
  const inFolder = Object.entries(files).map(([path, content]) => [`${name}/${path}`, content]);
  writeFileSync(PLUGIN_ZIP, zip(Object.fromEntries(inFolder)));
}
