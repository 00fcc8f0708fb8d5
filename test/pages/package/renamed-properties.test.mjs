// The build chooses the properties to rename from the source's syntax. These tests check its choice against the types and the docs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { minify } from 'terser';
import ts from 'typescript';
import { internalProperties } from '../../../scripts/build/internal-properties.mjs';
import { projectPath } from '../../../scripts/project.mjs';

// Terser leaves out the names that browsers have too, and notes the others in its cache.
const nameCache = {};
await minify(`use({ ${internalProperties()} })`, { mangle: { properties: true }, nameCache });
const isRenamed = (name) => `$${name}` in nameCache.props.props;

const { config } = ts.readConfigFile(projectPath('tsconfig.json'), ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, projectPath());
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();

const isOwn = (node) => !node.getSourceFile().isDeclarationFile;

/** The property that an expression such as `a.b`, or a pattern such as `{ b }`, reads. */
function propertyReadBy(node) {
  if (ts.isPropertyAccessExpression(node)) return { name: node.name.text, owner: node.expression };
  if (!ts.isBindingElement(node) || !ts.isObjectBindingPattern(node.parent) || node.dotDotDotToken) return null;
  return { name: (node.propertyName ?? node.name).text, owner: node.parent };
}

test('a renamed name is never read from a library, a dictionary or untyped data', () => {
  const faults = [];
  let checked = 0;
  function visit(node) {
    const read = propertyReadBy(node);
    if (read && isRenamed(read.name)) {
      const type = checker.getApparentType(checker.getTypeAtLocation(read.owner).getNonNullableType());
      if (!type.getProperty(read.name)?.declarations?.every(isOwn))
        faults.push(`${node.getSourceFile().fileName}: ${node.getText()}`);
      checked++;
    }
    node.forEachChild(visit);
  }
  for (const file of program.getSourceFiles())
    if (isOwn(file) && !/\/src\/(server|testing)/.test(file.fileName)) visit(file);
  assert.ok(checked > 500, `Only ${checked} places were checked.`);
  assert.deepEqual(faults, []);
});

for (const file of ['docs/api.md', 'docs/versus.md', 'docs/testing.md']) {
  test(`no name that ${file} has in a span of code is renamed`, () => {
    const spans = readFileSync(projectPath(file), 'utf8').match(/`[^`\n]+`/g);
    assert.deepEqual([...new Set(spans.join(' ').match(/[\w-]+/g))].filter(isRenamed), []);
  });
}

test("a page's bot finds every method of its game", () => {
  const file = program.getSourceFile(projectPath('src/core/game/game.ts'));
  const game = file.statements.find((node) => ts.isInterfaceDeclaration(node) && node.name.text === 'Game');
  const names = checker
    .getTypeAtLocation(game)
    .getProperties()
    .map(({ name }) => name);
  assert.ok(names.includes('advance'));
  assert.deepEqual(names.filter(isRenamed), []);
});

test('no key of a message is renamed', () => {
  const tables = ['en', 'en-features'].map((file) => readFileSync(projectPath(`src/i18n/${file}.ts`), 'utf8'));
  assert.deepEqual(
    tables
      .join('')
      .match(/\w+(?=: ')/g)
      .filter(isRenamed),
    [],
  );
});
