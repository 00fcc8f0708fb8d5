// The classic script holds every language, and the English tables already name all the keys. So each translation becomes
// one string of texts, in the order of the English ones. Only the plural forms, which differ by language, keep their keys.
import { readFileSync } from 'node:fs';
import { parseAst } from 'vite';
import { applyEdits, nodesIn } from './syntax.mjs';
import { projectPath } from '../project.mjs';

/** The files that hold translations, and the file and the name of each English table that they translate. */
const KINDS = [
  { files: /\/src\/i18n\/(?!en\b)\w\w(-\w+)?\.ts$/, english: { 'i18n/en': 'en', 'i18n/en-features': 'featureTexts' } },
  {
    files: /\/src\/tags\/diagram\/picture\/translations(-latin)?\.ts$/,
    english: { 'tags/diagram/picture/texts': 'en', 'tags/diagram/annotations/texts': 'annotationTexts' },
  },
];
const SEPARATOR = '|';
const UNPACKER = '\0unpack-translation-';

const sourceOf = (file) => projectPath(`src/${file}.ts`);
const isPlural = (key) => key.includes('_');
const isText = ({ value }) => typeof value?.value === 'string';
const isTable = ({ type, properties }) => type === 'ObjectExpression' && properties.length && properties.every(isText);
const textsOf = (table) => Object.fromEntries(table.properties.map(({ key, value }) => [key.name, value.value]));

function keysOf([file, name]) {
  const nodes = nodesIn(parseAst(readFileSync(sourceOf(file), 'utf8'), { lang: 'ts' }));
  return Object.keys(textsOf(nodes.find(({ id }) => id?.name === name).init)).filter((key) => !isPlural(key));
}

function unpacker({ english }) {
  const tables = Object.entries(english);
  return `
    ${tables.map(([file, name]) => `import { ${name} } from ${JSON.stringify(sourceOf(file))};`).join('')}
    const keys = Object.keys({ ${tables.map(([, name]) => `...${name}`)} }).filter((key) => !key.includes('_'));
    export const unpack = (texts, plurals) =>
      ({ ...Object.fromEntries(texts.split('${SEPARATOR}').map((text, index) => [keys[index], text])), ...plurals });`;
}

function pack(table, keys) {
  const texts = textsOf(table);
  const bad = keys.find((key) => texts[key]?.includes(SEPARATOR) ?? true);
  if (bad) throw new Error(`The text "${bad}" is missing, or holds a ${SEPARATOR}`);
  const plurals = Object.entries(texts).filter(([key]) => !keys.includes(key));
  const list = JSON.stringify(keys.map((key) => texts[key]).join(SEPARATOR));
  const text = `$unpack(${list}, ${plurals.length ? JSON.stringify(Object.fromEntries(plurals)) : ''})`;
  return { start: table.start, end: table.end, text };
}

/** A Vite plugin. */
export function packTranslations() {
  const keys = KINDS.map(({ english }) => Object.entries(english).flatMap(keysOf));
  return {
    name: 'pack-translations',
    enforce: 'post',
    resolveId: (source) => (source.startsWith(UNPACKER) ? source : null),
    load: (id) => (id.startsWith(UNPACKER) ? unpacker(KINDS[id.slice(UNPACKER.length)]) : null),
    transform(code, id) {
      const kind = KINDS.findIndex(({ files }) => files.test(id));
      if (kind < 0) return null;
      const tables = nodesIn(this.parse(code)).filter(isTable);
      const edits = tables.map((table) => pack(table, keys[kind]));
      const header = `import { unpack as $unpack } from ${JSON.stringify(UNPACKER + kind)};`;
      return { code: header + applyEdits(code, edits), map: null };
    },
  };
}
