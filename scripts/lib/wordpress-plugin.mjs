import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { sep } from 'node:path';
import { manifest } from './manifest.mjs';
import { projectPath } from './project.mjs';
import { zip } from './wordpress-zip.mjs';

export const PLUGIN_ZIP = projectPath('dist/tetris-game-wordpress.zip');

const SOURCE = 'src/wordpress';
const read = (path) => readFileSync(projectPath(path), 'utf8');

/** What the shortcode and the block need to know of an attribute in the manifest. */
function optionOf({ name, fieldName, description, type: { text } }) {
  const kinds = text.split('|').map((kind) => kind.trim());
  const choices = kinds.flatMap((kind) => /^'(.*)'$/.exec(kind)?.[1] ?? []);
  const type = choices.length ? 'string' : ['string', 'number', 'boolean'].find((kind) => kinds.includes(kind));
  if (!type) throw new Error(`The WordPress block has no control for "${name}", whose type is ${text}.`);
  return { attribute: name, property: fieldName, type, description, ...(choices.length && { choices }) };
}

function sourceFiles(version) {
  const paths = readdirSync(projectPath(SOURCE), { recursive: true })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => statSync(projectPath(`${SOURCE}/${path}`)).isFile())
    .sort();
  return Object.fromEntries(paths.map((path) => [path, read(`${SOURCE}/${path}`).replaceAll('{{version}}', version)]));
}

/** Writes the zip that a site's owner uploads. It needs the classic script. */
export function packPlugin() {
  const { name, version } = JSON.parse(read('package.json'));
  const declarations = manifest().modules.flatMap((module) => module.declarations);
  const { attributes } = declarations.find(({ tagName }) => tagName === 'tetris-game');
  const files = {
    ...sourceFiles(version),
    'options.json': JSON.stringify(attributes.map(optionOf), null, 2),
    'tetris-game.js': read('dist/tetris-game.js'),
    LICENSE: read('LICENSE'),
    'THIRD-PARTY-NOTICES.md': read('THIRD-PARTY-NOTICES.md'),
  };
  const inFolder = Object.entries(files).map(([path, content]) => [`${name}/${path}`, content]);
  writeFileSync(PLUGIN_ZIP, zip(Object.fromEntries(inFolder)));
}
