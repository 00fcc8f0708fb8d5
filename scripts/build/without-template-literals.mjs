// The minifiers in caching plugins lose their place in template literals and at the flag `s`, and then strip spaces from
// text. So the classic script has neither. The usual translation of templates would cost it two kilobytes more than this.
import { minify } from 'terser';
import { applyEdits, nodesIn } from './syntax.mjs';

/** Stands for each `${…}` in the text of a tagged template. */
const HOLE = '$';

/** This function is copied into the script. Lit knows a template by its array of strings, so each has only one. */
function createTagged(hole) {
  const templates = new Map();
  return (tag, text, ...values) => {
    if (!templates.has(text)) {
      const raw = text.split(hole, values.length + 1);
      templates.set(text, Object.assign(raw, { raw }));
    }
    return tag(templates.get(text), ...values);
  };
}

/** Edits that put `texts` in the place of all that stands before, between and after the expressions of a template. */
function around({ start, end, expressions }, texts) {
  return texts.map((text, index) => ({
    start: expressions[index - 1]?.end ?? start,
    end: expressions[index]?.start ?? end,
    text: (index ? ')' : '') + text + (expressions[index] ? '(' : ''),
  }));
}

function sumOf(template) {
  const strings = template.quasis.map(({ value }) => JSON.stringify(value.cooked));
  const last = strings.length - 1;
  const term = (text, index) => (index ? (text === '""' ? '' : `+${text}`) : `(${text}`) + (index < last ? '+' : ')');
  return around(template, strings.map(term));
}

function callOf({ start, tag, quasi }, seen) {
  const strings = quasi.quasis.map(({ value }) => value.cooked);
  if (strings.join('').includes(HOLE)) throw new Error(`A tagged template holds a ${HOLE}: ${strings.join('…')}`);
  let text = strings.join(HOLE);
  // Templates that read the same must stay apart, or Lit would reuse the elements of one for the other.
  while (seen.has(text)) text += HOLE;
  seen.add(text);
  const piece = ({ tail }, index) => (index ? '' : `,${JSON.stringify(text)}`) + (tail ? ')' : ',');
  return [{ start, end: tag.start, text: ' $tagged(' }, ...around(quasi, quasi.quasis.map(piece))];
}

/** A Vite plugin, which comes before the minifiers. */
export const withoutTemplateLiterals = {
  name: 'without-template-literals',
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      const nodes = nodesIn(this.parse(file.code));
      const tagged = nodes.filter(({ type }) => type === 'TaggedTemplateExpression');
      const plain = nodes.filter(
        (node) => node.type === 'TemplateLiteral' && !tagged.some(({ quasi }) => quasi === node),
      );
      const seen = new Set();
      const code = applyEdits(file.code, [...tagged.flatMap((node) => callOf(node, seen)), ...plain.flatMap(sumOf)]);
      file.code = `(() => { const $tagged = (${createTagged})('${HOLE}');\n${code}\n})();`;
    }
  },
};

function plainLiteral({ type, start, end, quasis, regex }) {
  if (type === 'TemplateLiteral') return { start, end, text: JSON.stringify(quasis[0].value.cooked) };
  if (!regex?.flags.includes('s')) return [];
  return { start, end, text: ` RegExp(${JSON.stringify(regex.pattern)}, '${regex.flags}')` };
}

/** Right after `=>`, those minifiers take a regular expression for code, and shorten a `false` in it to `!1`. */
function bracketRegexes(code, tree) {
  const exposed = nodesIn(tree).filter(({ regex, start }) => regex && code.endsWith('=>', start));
  const edits = exposed.map(({ start, end, raw }) => ({ start, end, text: `(${raw})` }));
  return applyEdits(code, edits);
}

/** A Vite plugin, which comes after the minifiers, since Vite's writes plain strings in backticks. */
export const plainLiterals = {
  name: 'plain-literals',
  async generateBundle(_, files) {
    for (const file of Object.values(files)) {
      const code = applyEdits(file.code, nodesIn(this.parse(file.code)).flatMap(plainLiteral));
      const { code: tidy } = await minify(code, { ecma: 2020, compress: false, mangle: false });
      file.code = bracketRegexes(tidy, this.parse(tidy));
    }
  },
};
