import { minify } from 'html-minifier-terser';
import { Features, transform } from 'lightningcss';
import { OLDEST_BROWSERS } from './oldest-browsers.mjs';
import { applyEdits, nodesIn } from './syntax.mjs';

const TEMPLATE = /\b(css|html)`/;

/** A minifier sees a template as one text, with a numbered placeholder for each `${…}`. */
const placeholder = (index) => `__binding${index}__`;
const PLACEHOLDER = /__binding\d+__/g;

/** Lit's bindings, such as `.textContent`, are case-sensitive. A space between inline things stays. */
const HTML_OPTIONS = { caseSensitive: true, collapseWhitespace: true, removeAttributeQuotes: true };

/** Lightning CSS takes a version as one number, with a byte each for major, minor and patch. */
function packVersion(version) {
  const [major, minor = 0] = String(version).split('.');
  return (major << 16) | (minor << 8);
}

const CSS_OPTIONS = {
  minify: true,
  targets: Object.fromEntries(Object.entries(OLDEST_BROWSERS).map(([name, version]) => [name, packVersion(version)])),
  // The styles name the prefixes that they need. Support for `light-dark()` in older browsers would add
  // variables to every rule with a `color-scheme`, and the page's slotted content would inherit them.
  exclude: Features.VendorPrefixes | Features.LightDark,
};

function minifyCss(sheet, filename) {
  // A binding with a line to itself gives whole rules or declarations. An at-rule is valid in both places.
  const parsable = sheet.replace(/(?<=\n *)__binding\d+__(?=\n)/g, '@$&;');
  const { code, warnings } = transform({ ...CSS_OPTIONS, filename, code: Buffer.from(parsable) });
  const warning = warnings.find(({ message }) => !message.includes('@__binding'));
  if (warning) throw new Error(`Bad CSS: ${warning.message}`);
  return code.toString().replace(/@(__binding\d+__);/g, '$1');
}

const MINIFIERS = { css: minifyCss, html: (markup) => minify(markup, HTML_OPTIONS) };

/** Each part of a template, with the text that replaces it. */
async function editsOf({ tag, quasi: { quasis } }, filename) {
  const source = quasis.map(({ value, tail }, index) => value.cooked + (tail ? '' : placeholder(index))).join('');
  const minified = await MINIFIERS[tag.name](source, filename);
  // The expressions stay where they are in the code, so their placeholders must keep their order.
  if (String(minified.match(PLACEHOLDER)) !== String(source.match(PLACEHOLDER))) {
    throw new Error(`Minifying lost or moved a binding in "${minified}"`);
  }
  const texts = minified.split(PLACEHOLDER);
  return quasis.map((part, index) => ({ part, text: texts[index].replace(/[\\`]|\$\{/g, '\\$&') }));
}

/** A Vite plugin that minifies `css` and `html` templates. */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    enforce: 'post',
    async transform(code, id) {
      if (id.includes('node_modules') || !TEMPLATE.test(code)) return null;
      const templates = nodesIn(this.parse(code)).filter(({ tag }) => tag?.name in MINIFIERS);
      const parts = await Promise.all(templates.map((template) => editsOf(template, id)));
      const edits = parts.flat().map(({ part, text }) => {
        const start = code.indexOf(part.value.raw, part.start);
        return { start, end: start + part.value.raw.length, text };
      });
      return { code: applyEdits(code, edits), map: null };
    },
  };
}
