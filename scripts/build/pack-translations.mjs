// The classic script holds every language, and the English tables already name nearly all the keys. So each translation
// becomes one line of texts, in the order of the keys. The lines stand together in one module, where they compress best.
import { readdirSync, readFileSync } from 'node:fs';
import { parseAst } from 'vite';
import { BASE, decode, encode, SIGNS } from './alphabet-code.mjs';
import { applyEdits, nodesIn } from './syntax.mjs';
import { projectPath } from '../project.mjs';

/** Where the translations are, and the file and the name of each English table that they translate. */
const KINDS = [
  {
    folder: 'i18n',
    files: /^(?!en\b)\w\w(-\w+)?\.ts$/,
    english: { 'i18n/en': 'en', 'i18n/en-features': 'featureTexts' },
  },
  {
    folder: 'tags/diagram/picture',
    files: /^translations(-latin)?\.ts$/,
    english: { 'tags/diagram/picture/texts': 'en', 'tags/diagram/annotations/texts': 'annotationTexts' },
  },
];
/** Languages that are written alike share an alphabet. The first that fits wins. */
const SCRIPTS = [/[\p{sc=Han}\p{sc=Hangul}]/u, /\p{sc=Arabic}/u, /\p{sc=Cyrillic}/u, /\p{sc=Latin}/u];
/** The module whose export is the list of all the lines. */
export const LINES = '\0translation-lines';
const UNPACKER = '\0unpack-translation-';

const parse = (file) => parseAst(readFileSync(file, 'utf8'), { lang: 'ts' });
const sourceOf = (file) => projectPath(`src/${file}.ts`);
const isText = ({ value }) => typeof value?.value === 'string';
const isTable = ({ type, properties }) => type === 'ObjectExpression' && properties.length && properties.every(isText);
const textsOf = (table) => Object.fromEntries(table.properties.map(({ key, value }) => [key.name, value.value]));

function englishKeysOf([file, name]) {
  return Object.keys(textsOf(nodesIn(parse(sourceOf(file))).find(({ id }) => id?.name === name).init));
}

/** A language leaves the place of a plural form empty if it has no such form. */
function lineOf(texts, keys) {
  const bad = keys.find((key) => /^$|[|\n]/.test(texts[key]));
  if (bad) throw new Error(`The text "${bad}" is empty, or holds a | or a line break`);
  return keys.map((key) => texts[key] ?? '').join('|');
}

/** Gives a line for each table of a kind, and the code of the module that turns such a line into a table again. */
function pack({ folder, files, english }, kind) {
  const names = readdirSync(projectPath(`src/${folder}`)).filter((name) => files.test(name));
  const tables = names.sort().flatMap((name) => {
    const file = projectPath(`src/${folder}/${name}`);
    return nodesIn(parse(file))
      .filter(isTable)
      .map((table) => ({ file, texts: textsOf(table) }));
  });
  const sources = Object.entries(english);
  const englishKeys = sources.flatMap(englishKeysOf);
  const keys = [...new Set([...englishKeys, ...tables.flatMap(({ texts }) => Object.keys(texts))])];
  const unpacker = `
    import { lines } from ${JSON.stringify(LINES)};
    ${sources.map(([file, name]) => `import { ${name} } from ${JSON.stringify(sourceOf(file))};`).join('')}
    const keys = Object.keys({ ${sources.map(([, name]) => `...${name}`)} }).concat(${JSON.stringify(keys.slice(englishKeys.length))});
    export const unpack = (line) =>
      Object.fromEntries(lines[line].split('|').map((text, index) => [keys[index], text]).filter(([, text]) => text));`;
  return { unpacker, tables: tables.map(({ file, texts }) => ({ file, kind, line: lineOf(texts, keys) })) };
}

/** A Vite plugin. */
export function packTranslations() {
  const kinds = KINDS.map(pack);
  const tables = kinds.flatMap((kind) => kind.tables);
  const scriptOf = ({ line }) => SCRIPTS.find((script) => script.test(line));
  const groups = SCRIPTS.map((script) => tables.filter((table) => scriptOf(table) === script));
  const encoded = groups.map((group) => encode(group.map(({ line }) => line).join('\n')));
  const modules = new Map(kinds.map(({ unpacker }, kind) => [UNPACKER + kind, unpacker]));
  modules.set(
    LINES,
    `const SIGNS = '${SIGNS}', BASE = ${BASE};
    export const lines = ${JSON.stringify(encoded)}.map(${decode}).flatMap((text) => text.split('\\n'));`,
  );
  return {
    name: 'pack-translations',
    enforce: 'post',
    resolveId: (source) => (modules.has(source) ? source : null),
    load: (id) => modules.get(id),
    transform(code, id) {
      const own = tables.filter(({ file }) => file === id);
      if (!own.length) return null;
      const edits = nodesIn(this.parse(code))
        .filter(isTable)
        .map(({ start, end }, index) => ({ start, end, text: `$unpack(${groups.flat().indexOf(own[index])})` }));
      const header = `import { unpack as $unpack } from ${JSON.stringify(UNPACKER + own[0].kind)};`;
      return { code: header + applyEdits(code, edits), map: null };
    },
  };
}
