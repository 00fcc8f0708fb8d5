import { join, sep } from 'node:path';
import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders of `src`, from the inside out. A folder may import from earlier rows, but not from others in its own row. */
const LAYERS = [
  ['core/engine', 'browser/loading'],
  ['core/rules'],
  ['core/modes'],
  ['core/formats'],
  ['core/game'],
  ['core/position', 'core/round'],
  ['core/online'],
  ['ai', 'i18n', 'server'],
  ['store/session'],
  ['store/settings'],
  ['store'],
  ['browser'],
  ['ui'],
  ['tags/game'],
  ['tags/versus', 'tags/diagram', 'tags/leaderboard', 'tags/lesson'],
  ['tags/editor'],
  ['tags', 'testing'],
  ['entries', 'server-pages'],
];
const FOLDERS = LAYERS.flat().sort((a, b) => b.length - a.length);

const folderOf = (file) => FOLDERS.find((folder) => file.replaceAll(sep, '/').includes(`/src/${folder}/`));
const layerOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));

const importsPointInwards = {
  create(context) {
    const own = folderOf(context.filename);
    const check = ({ source }) => {
      const other = source?.value?.startsWith('.') && folderOf(join(context.filename, '..', source.value));
      // The server runs only in Node, so nothing else may import it.
      if (!other || other === own || (other !== 'server' && layerOf(other) < layerOf(own))) return;
      context.report({ node: source, message: `${own} may not import ${other}: see docs/architecture.md.` });
    };
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};

export default ts.config(
  { ignores: ['dist'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    plugins: { layers: { rules: { 'imports-point-inwards': importsPointInwards } } },
    rules: {
      'layers/imports-point-inwards': 'error',
      'lit/no-classfield-shadowing': 'error',
      'no-restricted-properties': [
        'error',
        {
          object: 'Array',
          property: 'from',
          message: 'Prototype.js replaces it. Use a spread, or core/engine/range.ts.',
        },
        { property: 'entries', allowObjects: ['Object'], message: "Prototype.js deletes an array's." },
      ],
      'max-lines': ['error', 300],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/ui/**', 'src/server-pages/**', 'src/tags/{game,versus}/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: '^@?lit', message: 'Lit is only for views.' }] }],
    },
  },
  {
    files: ['test/**'],
    languageOptions: { globals: globals.mocha },
    // Chai's assertions, such as `to.be.true`, are bare expressions.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
);
