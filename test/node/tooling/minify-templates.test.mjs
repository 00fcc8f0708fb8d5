import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { parseAst } from 'vite';
import { minifyTemplates } from '../../../scripts/build/minify-templates.mjs';

const minify = (code) => minifyTemplates().transform.call({ parse: parseAst }, code, 'file.js').code;

describe('the template minifier', () => {
  for (const [behaviour, source, minified] of [
    [
      'leaves strings in CSS alone',
      'css`\n  p {\n    /* Why */\n    content: "a, b: { c; } /* d */";\n  }\n`',
      'css`p{content:"a, b: { c; } /* d */"}`',
    ],
    [
      'keeps a binding in a selector, in a value and on a line of its own',
      'css`\n  ${a} p {\n    top: calc(${b} * 1px);\n    ${c}\n    left: 0;\n  }\n  ${d}\n`',
      'css`${a} p{top:calc(${b} * 1px);${c}left:0}${d}`',
    ],
    [
      'leaves attribute values and the spaces in text alone',
      'html`\n  <p\n    title="a >\n b"\n    id=${a}\n    lang=${b}\n  >\n    ${c}\n    ${d} and\n    so on\n  </p>\n`',
      'html`<p title="a >\n b" id=${a} lang=${b} >${c}${d} and so on </p>`',
    ],
  ]) {
    it(behaviour, () => assert.equal(minify(source), minified));
  }

  it('refuses CSS that it cannot read', () => assert.throws(() => minify('css`p { color: red`'), /Bad CSS/));
});
