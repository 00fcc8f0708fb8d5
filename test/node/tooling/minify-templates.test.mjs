import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { parseAst } from 'vite';
import { minifyTemplates } from '../../../scripts/build/minify-templates.mjs';

const minify = async (code) => (await minifyTemplates().transform.call({ parse: parseAst }, code, 'file.js')).code;

describe('the template minifier', () => {
  for (const [behaviour, source, minified] of [
    [
      'leaves strings in CSS alone',
      'css`\n  p {\n    /* Why */\n    content: "a, b: { c; } /* d */";\n  }\n`',
      'css`p{content:"a, b: { c; } /* d */"}`',
    ],
    [
      'keeps a binding in a selector, in a value and on a line of its own',
      'css`\n  ${a} p {\n    top: calc(${b} * 1px);\n  }\n  a {\n    ${c}\n    left: 0;\n  }\n  ${d}\n`',
      'css`${a} p{top:calc(${b} * 1px)}a{${c}}a{left:0}${d}`',
    ],
    [
      'keeps a declaration that older browsers fall back on',
      'css`p { width: min(100%, 600px); width: calc-size(stretch, min(size, 600px)); }`',
      'css`p{width:min(100%,600px);width:calc-size(stretch, min(size, 600px))}`',
    ],
    [
      'keeps vendor prefixes, and adds no declaration',
      'css`p { -webkit-user-select: none; user-select: none; } a { text-size-adjust: none; color-scheme: dark; }`',
      'css`p{-webkit-user-select:none;user-select:none}a{text-size-adjust:none;color-scheme:dark}`',
    ],
    [
      'keeps the case and the prefix of each binding in a tag',
      'html`\n  <p\n    .textContent=${a}\n    ?hidden=${b}\n    @click=${c}\n  ></p>\n`',
      'html`<p .textContent=${a} ?hidden=${b} @click=${c}></p>`',
    ],
    [
      'drops only the quotes that a value does not need',
      'html`<p id="a" class="b ${c}" title="d >\n e"></p>`',
      'html`<p id=a class="b ${c}" title="d >\n e"></p>`',
    ],
    [
      'keeps a space between words, bindings and inline elements, even empty ones',
      'html`\n  <p>\n    ${a}\n    ${b} and\n    <span .textContent=${c}></span> <b .textContent=${d}></b>\n  </p>\n`',
      'html`<p>${a} ${b} and <span .textContent=${c}></span> <b .textContent=${d}></b></p>`',
    ],
    [
      'minifies a template inside another',
      'html`<ul>\n  ${items.map((item) => html`\n  <li>${item}</li>\n`)}\n</ul>`',
      'html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`',
    ],
  ]) {
    it(behaviour, async () => assert.equal(await minify(source), minified));
  }

  it('refuses CSS that it cannot read', async () => {
    await assert.rejects(minify('css`p { color red; }`'), SyntaxError);
    await assert.rejects(minify('css`p:hovver { color: red; }`'), /Bad CSS/);
  });

  it('refuses to lose or repeat a binding', async () => {
    await assert.rejects(minify('css`p { /* ${a} */ top: 0; }`'), /lost or moved/);
    await assert.rejects(minify('css`${a} {\n  ${b}\n  top: 0;\n}`'), /lost or moved/);
  });
});
