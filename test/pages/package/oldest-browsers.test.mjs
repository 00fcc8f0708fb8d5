import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import ts from 'typescript';
import { importSource } from '../../../scripts/import-source.mjs';
import { projectPath } from '../../../scripts/project.mjs';
import { missingInScript, missingInSource, missingInStyles } from './support/compatibility.mjs';

/** Each is used, and the game plays without it. */
const OPTIONAL_APIS = [
  'ElementInternals.states',
  'CustomStateSet.',
  'createPolicy',
  'createHTML',
  'Navigator.share',
  'Navigator.vibrate',
  'HTMLElement.showPopover',
  'Element.currentCSSZoom',
  'CanvasRenderingContext2D.imageSmoothingQuality',
];
const OPTIONAL_STYLES = [
  'calc-size()',
  'width: stretch',
  'contain-intrinsic-inline-size',
  'forced-color-adjust',
  'text-size-adjust',
  'text-wrap',
  'print-color-adjust',
  'transition-behavior',
  'word-break: auto-phrase',
  '-webkit-locale',
  ':-webkit-inner-spin-button',
  'user-select',
  '-webkit-touch-callout',
  '-webkit-tap-highlight-color',
];

const read = (path) => readFileSync(projectPath(path), 'utf8');
const chunks = readdirSync(projectPath('dist/browser')).map((file) => `dist/browser/${file}`);
const { fileNames, options } = ts.parseJsonConfigFileContent(JSON.parse(read('tsconfig.json')), ts.sys, projectPath());
const beyond = (optional, found) => found.filter((name) => !optional.some((prefix) => name.startsWith(prefix)));

test('the source uses no interface that one of the oldest browsers lacks', () => {
  const found = missingInSource(ts.createProgram(fileNames, options));
  assert.ok(found.includes('ElementInternals.states'), 'The search itself is broken.');
  assert.deepEqual(beyond(OPTIONAL_APIS, found), []);
});

test('nor do the libraries in the built files', () => {
  // The project's own names were judged by their types.
  const ownNames = new Set(fileNames.flatMap((file) => readFileSync(file, 'utf8').match(/\w+/g)));
  assert.deepEqual(missingInScript('Promise.withResolvers()', ownNames), ['withResolvers']);
  for (const file of ['dist/tetris-game.js', ...chunks]) {
    assert.deepEqual(beyond(OPTIONAL_APIS, missingInScript(read(file), ownNames)), [], file);
  }
});

test('the built styles need nothing that one of them lacks', async () => {
  const elements = [];
  await import('lit');
  customElements.define = (_, element) => elements.push(element);
  const library = readdirSync(projectPath('dist/lib/chunks')).map((file) => `chunks/${file}`);
  for (const file of ['index.js', ...library]) await import(projectPath(`dist/lib/${file}`));
  const sheets = elements.flatMap(({ styles = [] }) => [styles].flat(Infinity)).map(({ cssText }) => cssText);
  for (const tag of ['diagram', 'editor', 'leaderboard'])
    sheets.push((await importSource(`src/tags/${tag}/view/styles.ts`)).STYLES);
  assert.ok(elements.length > 10);
  assert.deepEqual(missingInStyles('a:has(b) { top: round(1px, 2px); b {} }'), [':has', 'round()', 'nesting']);
  assert.deepEqual(beyond(OPTIONAL_STYLES, missingInStyles(sheets.join('') + read('src/wordpress/game.css'))), []);
});
