import { readdirSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { projectPath } from '../project.mjs';
import { readSourceTypes } from './source-types.mjs';

/** The classes from which the tags inherit public members. The tags themselves are found by their `@tag` comments. */
const BASES = ['ui/store-host.ts', 'tags/game/properties.ts', 'ui/parts/linkable-part.ts', 'ui/parts/preview-part.ts'];
const MAIN_ENTRY = 'dist/lib/index.js';
/** The tags that are not in the main entry, each with the entry that exports it. */
const OWN_ENTRIES = {
  'tetris-leaderboard': 'dist/lib/leaderboard.js',
  'tetris-lesson': 'dist/lib/lesson.js',
  'tetris-editor': 'dist/lib/editor.js',
};
/** Members that are public in TypeScript, but that only Lit and the browser use. */
const LIFECYCLE = /^(styles|observedAttributes|\w+Callback)$/;

function analyse(paths) {
  const read = (path) => readFileSync(projectPath(path), 'utf8');
  const modules = paths.map((path) => ts.createSourceFile(path, read(path), ts.ScriptTarget.ES2022, true));
  return create({ modules }).modules.flatMap(({ declarations }) => declarations);
}

/** Removes what users cannot use: private members, and references to base classes that the package does not export. */
function publicView(declaration) {
  const isPublic = ({ name, privacy }) => (privacy ?? 'public') === 'public' && !LIFECYCLE.test(name);
  const asOwn = (item) => ({ ...item, inheritedFrom: undefined });
  return {
    ...declaration,
    // The tags that do not use Lit extend `Base`, which is their name for `HTMLElement`.
    superclass:
      declaration.superclass.name === 'PlainElement' ? { name: 'HTMLElement' } : { name: 'LitElement', package: 'lit' },
    members: declaration.members?.filter(isPublic).map(asOwn),
    // The tags observe `lang`, but it is a standard attribute with no field of theirs, so it is left out.
    attributes: declaration.attributes?.filter(({ fieldName }) => fieldName).map(asOwn),
    events: declaration.events?.filter(({ description }) => description),
  };
}

/** Replaces each attribute's type alias with its values, because a program that reads the manifest cannot look an alias up. */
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

/** The public API of every tag, by the tag's name, in the format of a custom elements manifest. */
export function tagsByName(types = readSourceTypes()) {
  const isTag = (file) => file.endsWith('.ts') && readFileSync(projectPath(`src/${file}`), 'utf8').includes('@tag ');
  const files = readdirSync(projectPath('src'), { recursive: true }).filter(isTag).sort();
  const declarations = analyse([...BASES, ...files].map((file) => `src/${file}`))
    .filter(({ tagName }) => tagName)
    .map((declaration) => withSpelledOutTypes(publicView(declaration), types));
  return Object.fromEntries(declarations.map((declaration) => [declaration.tagName, declaration]));
}

/** The content of `custom-elements.json`. It lists each tag under the entry from which users import it. */
export function manifest() {
  const tags = Object.values(tagsByName());
  const inEntry = (path) => tags.filter(({ tagName }) => (OWN_ENTRIES[tagName] ?? MAIN_ENTRY) === path);
  return {
    schemaVersion: '2.1.0',
    readme: 'README.md',
    modules: [MAIN_ENTRY, ...Object.values(OWN_ENTRIES)].map((path) => moduleOf(path, inEntry(path))),
  };
}
