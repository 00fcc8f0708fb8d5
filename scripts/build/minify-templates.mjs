import { transformSync } from 'esbuild';

const TEMPLATE = /\b(css|html)`/;

/** Stands in for a `${…}`. One with a line to itself gives whole rules or declarations, so it becomes an at-rule. */
function cssHole(before, after) {
  const isStatement = /\n *$/.test(before) && after.startsWith('\n');
  return isStatement ? '@__hole__;' : '__hole__';
}

function minifyCss(parts) {
  const sheet = parts.reduce((text, part) => text + cssHole(text, part) + part);
  const { code, warnings } = transformSync(sheet, { loader: 'css', minifyWhitespace: true, logLevel: 'silent' });
  if (warnings.length) throw new Error(`Bad CSS: ${warnings[0].text} in "${warnings[0].location.lineText}"`);
  return code.trim().split(/@__hole__;?|__hole__/);
}

/** A line break beside a tag or a binding goes. In a tag or in text it becomes a space, and in quotes it stays. */
function minifyHtml(parts) {
  const tagOrText = /(<(?:"[^"]*"|'[^']*'|[^>"'])*>)|[^<]+/g;
  const minifyTag = (tag) => tag.replace(/("[^"]*"|'[^']*')|\s*\n\s*/g, (_, quoted) => quoted ?? ' ');
  const minifyText = (text) => text.replace(/(?<=^|\0)\s*\n\s*(?=\0|$)/g, '').replace(/\s*\n\s*/g, ' ');
  const markup = parts.join('\0').replace(tagOrText, (text, tag) => (tag ? minifyTag(tag) : minifyText(text)));
  return markup.split('\0');
}

function* taggedTemplates(node) {
  if (node?.type === 'TaggedTemplateExpression') yield node;
  for (const child of Object.values(node ?? {})) if (typeof child === 'object') yield* taggedTemplates(child);
}

/** Each part of a template, with the text that replaces it. */
function editsOf({ quasis }, minify) {
  const texts = minify(quasis.map(({ value }) => value.cooked));
  if (texts.length !== quasis.length) throw new Error(`A binding was lost in minifying "${texts.join('…')}"`);
  return quasis.map((part, index) => ({ part, text: texts[index].replace(/[\\`]|\$\{/g, '\\$&') }));
}

/** A Vite plugin that takes the indents and comments out of `css` and `html` templates. */
export function minifyTemplates() {
  const minifiers = { css: minifyCss, html: minifyHtml };
  return {
    name: 'minify-templates',
    enforce: 'post',
    transform(code, id) {
      if (id.includes('node_modules') || !TEMPLATE.test(code)) return null;
      const edits = [...taggedTemplates(this.parse(code))]
        .filter(({ tag }) => tag.name in minifiers)
        .flatMap(({ tag, quasi }) => editsOf(quasi, minifiers[tag.name]))
        .sort((a, b) => b.part.start - a.part.start);
      let result = code;
      for (const { part, text } of edits) {
        const start = code.indexOf(part.value.raw, part.start);
        result = result.slice(0, start) + text + result.slice(start + part.value.raw.length);
      }
      return { code: result, map: null };
    },
  };
}
