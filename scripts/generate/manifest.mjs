import { readdirSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { projectPath } from '../project.mjs';
import { readSourceTypes } from './source-types.mjs';

/** The classes from which the tags inherit public members. The tags themselves are found by their `@tag` comments. */
const BASES = ['ui/store-host.ts', 'tags/game/properties.ts', 'ui/parts/linkable-part.ts', 'ui/parts/preview-part.ts'];
const MAIN_ENTRY = 'dist/lib/index.js';
/** For the tags that the main entry leaves out. */
const OWN_ENTRIES = {
  'tetris-leaderboard': 'dist/lib/leaderboard.js',
  'tetris-lesson': 'dist/lib/lesson.js',
  'tetris-editor': 'dist/lib/editor.js',
};
/** Public in TypeScript, but only for Lit and the browser to call. */
const LIFECYCLE = /^(styles|observedAttributes|\w+Callback)$/;

function analyse(paths) {
  const read = (path) => readFileSync(projectPath(path), 'utf8');
  const modules = paths.map((path) => ts.createSourceFile(path, read(path), ts.ScriptTarget.ES2022, true));
  return create({ modules }).modules.flatMap(({ declarations }) => declarations);
}

/** The manifest names the package's entry, which is where users import from, and only what they may use. */
function publicView(declaration) {
  const isPublic = ({ name, privacy }) => (privacy ?? 'public') === 'public' && !LIFECYCLE.test(name);
  const own = (item) => ({ ...item, inheritedFrom: undefined });
  return {
    ...declaration,
    superclass:
      declaration.superclass.name === 'Base' ? { name: 'HTMLElement' } : { name: 'LitElement', package: 'lit' },
    members: declaration.members?.filter(isPublic).map(own),
    // `lang` is observed, but it is the browser's.
    attributes: declaration.attributes?.filter(({ fieldName }) => fieldName).map(own),
    events: declaration.events?.filter(({ description }) => description),
  };
}

/** An editor or a CMS that reads the manifest cannot look an alias up, so each attribute lists its values. */
function withSpelledOutTypes(declaration, types) {
  // `messages` is an object as a property, and JSON as an attribute.
  const typeOf = (property) => ({
    text: property === 'messages' ? 'string' : types.propertyType(declaration.name, property),
  });
  return {
    ...declaration,
    members: declaration.members?.map((item) =>
      item.attribute && item.name !== 'messages' ? { ...item, type: typeOf(item.name) } : item,
    ),
    attributes: declaration.attributes?.map((item) => ({ ...item, type: typeOf(item.fieldName) })),
  };
}

function moduleOf(path, declarations) {
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
  ]);
  return { kind: 'javascript-module', path, declarations, exports };
}

/** The content of `custom-elements.json`. */
export function manifest(types = readSourceTypes()) {
  const isTag = (file) => file.endsWith('.ts') && readFileSync(projectPath(`src/${file}`), 'utf8').includes('@tag ');
  const tags = readdirSync(projectPath('src'), { recursive: true }).filter(isTag).sort();
  const declarations = analyse([...BASES, ...tags].map((file) => `src/${file}`))
    .filter(({ tagName }) => tagName)
    .map((declaration) => withSpelledOutTypes(publicView(declaration), types));
  const pathOf = ({ tagName }) => OWN_ENTRIES[tagName] ?? MAIN_ENTRY;
  const inEntry = (path) => declarations.filter((declaration) => pathOf(declaration) === path);
  return {
    schemaVersion: '2.1.0',
    readme: 'README.md',
    modules: [MAIN_ENTRY, ...Object.values(OWN_ENTRIES)].map((path) => moduleOf(path, inEntry(path))),
  };
}
