// The classic script holds every language. Gzip pays for each key again while texts stand between the keys, but next to
// nothing for the same list of keys twice. So each table of texts becomes one string of keys and one of texts.

const TRANSLATIONS = /\/src\/(i18n\/(?!en\b)\w\w(-\w+)?|tags\/diagram\/picture\/translations)\.ts$/;
const SEPARATOR = '|';

const isText = ({ value }) => typeof value?.value === 'string' && !value.value.includes(SEPARATOR);

/** The object literals that hold only texts, in the order of the source. */
function tablesIn(node) {
  if (node.type === 'ObjectExpression' && node.properties.every(isText)) return [node];
  return Object.values(node).flatMap((child) => (child && typeof child === 'object' ? tablesIn(child) : []));
}

function pack({ properties }) {
  const list = (words) => `${JSON.stringify(words.join(SEPARATOR))}.split('${SEPARATOR}')`;
  const keys = list(properties.map(({ key }) => key.name ?? key.value));
  const texts = list(properties.map(({ value }) => value.value));
  return `((texts) => Object.fromEntries(${keys}.map((key, index) => [key, texts[index]])))(${texts})`;
}

/** A Vite plugin. */
export const packTranslations = {
  name: 'pack-translations',
  enforce: 'post',
  transform(code, id) {
    if (!TRANSLATIONS.test(id)) return null;
    const replace = (rest, table) => rest.slice(0, table.start) + pack(table) + rest.slice(table.end);
    return { code: tablesIn(this.parse(code)).reduceRight(replace, code), map: null };
  },
};
