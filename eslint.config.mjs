import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** From the inside out. A folder may import from earlier layers, and not from its neighbours in a layer. */
const LAYERS = [
  ['engine', 'chunks', 'dom'],
  ['rules'],
  ['modes'],
  ['formats'],
  ['game'],
  ['position', 'match'],
  ['bot', 'analysis', 'i18n', 'diagram'],
  ['solver'],
  ['session'],
  ['settings'],
  ['storage'],
  ['store'],
  ['versus'],
  ['input', 'render', 'audio', 'loader'],
  ['diagram-element'],
  ['elements'],
  ['entries'],
];

const importRules = LAYERS.flatMap((layer, index) =>
  layer.map((folder) => {
    const barred = LAYERS.slice(index)
      .flat()
      .filter((other) => other !== folder);
    const outward = `^(\\.\\./)+(${barred.join('|')})/`;
    const patterns = [{ regex: outward, message: 'Imports point inwards: see docs/architecture.md.' }];
    if (folder !== 'elements') patterns.push({ regex: '^@?lit', message: 'Only src/elements may use Lit.' });
    const dynamic = { selector: `ImportExpression[source.value=/${outward.replaceAll('/', '\\x2f')}/]` };
    return {
      files: [`src/${folder}/**/*.ts`],
      rules: {
        'no-restricted-imports': ['error', { patterns }],
        'no-restricted-syntax': ['error', { ...dynamic, message: patterns[0].message }],
      },
    };
  }),
);

export default ts.config(
  { ignores: ['dist'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    rules: {
      'lit/no-classfield-shadowing': 'error',
      'no-restricted-properties': [
        'error',
        { object: 'Array', property: 'from', message: 'Prototype.js replaces it. Use a spread, or engine/range.ts.' },
        { property: 'entries', allowObjects: ['Object'], message: "Prototype.js deletes an array's." },
      ],
      'max-lines': ['error', 300],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  importRules,
  {
    files: ['test/**'],
    languageOptions: { globals: globals.mocha },
    // Chai's assertions, such as `to.be.true`, are bare expressions.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
);
