const TEMPLATE = /\b(css|html)`/g;

function minifyCss(text) {
  return text
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};,]) ?/g, '$1')
    .replace(/: /g, ':')
    .replace(/;}/g, '}');
}

/** Only space that holds a line break goes, so the spaces inside a line of text stay. */
function minifyHtml(text) {
  return text.replace(/(^|>)\s*\n\s*(?=<|$)/g, '$1').replace(/\s*\n\s*/g, ' ');
}

function* taggedTemplates(node) {
  if (node?.type === 'TaggedTemplateExpression') yield node;
  for (const child of Object.values(node ?? {})) if (typeof child === 'object') yield* taggedTemplates(child);
}

/** A Vite plugin that takes the indents and comments out of Lit's `css` and `html` templates. */
export function minifyTemplates() {
  const minifiers = { css: minifyCss, html: minifyHtml };
  return {
    name: 'minify-templates',
    enforce: 'post',
    transform(code, id) {
      if (id.includes('node_modules') || !code.match(TEMPLATE)) return null;
      const edits = [...taggedTemplates(this.parse(code))]
        .filter(({ tag }) => tag.name in minifiers)
        .flatMap(({ tag, quasi }) => quasi.quasis.map((part) => ({ part, minify: minifiers[tag.name] })))
        .sort((a, b) => b.part.start - a.part.start);
      let result = code;
      for (const { part, minify } of edits) {
        const start = code.indexOf(part.value.raw, part.start);
        // Between two attribute bindings the line break is all that separates them.
        const text = minify(part.value.raw) || (part.value.raw && minify === minifyHtml && !part.tail ? ' ' : '');
        result = result.slice(0, start) + text + result.slice(start + part.value.raw.length);
      }
      return { code: result, map: null };
    },
  };
}
