// Arrow functions are shorter than declared ones, but a minifier leaves the latter alone because they are hoisted.
import { applyEdits, nodesIn } from './syntax.mjs';

const declarationOf = (statement) =>
  (statement.type === 'ExportNamedDeclaration' && statement.declaration) || statement;
const isFunction = ({ type }) => type === 'FunctionDeclaration';
const needsOwnScope = ({ type, name }) => type === 'ThisExpression' || name === 'arguments';

/** The statements of a module that run as it loads, which may call a function that is declared further down. */
function namesUsedAtLoad(node) {
  if (/^(MethodDefinition|PropertyDefinition)$/.test(node.type) && !node.static && !node.computed) return [];
  if (node.type === 'Identifier') return [node.name];
  return Object.values(node).flatMap((child) => (child && typeof child === 'object' ? namesUsedAtLoad(child) : []));
}

/** The declared functions that nothing can call before the module has reached them. */
function unhoisted(statements) {
  const found = [];
  const byName = new Map(statements.filter(({ id }) => id).map((node) => [node.id.name, node]));
  const used = new Set();
  function use(name) {
    if (used.has(name)) return;
    used.add(name);
    if (byName.has(name)) for (const node of nodesIn(byName.get(name))) use(node.name);
  }
  for (const statement of statements) {
    if (!isFunction(statement)) namesUsedAtLoad(statement).forEach((name) => name !== statement.id?.name && use(name));
    else if (!used.has(statement.id.name)) found.push(statement);
  }
  return found;
}

/** A Vite plugin. Modules that import each other must not call each other's functions as they load. */
export const arrowFunctions = {
  name: 'arrow-functions',
  enforce: 'post',
  transform(code, id) {
    if (id.includes('node_modules')) return null;
    const functions = unhoisted(this.parse(code).body.map(declarationOf));
    const edits = functions
      .filter((node) => !node.generator && !nodesIn(node).some(needsOwnScope))
      .flatMap(({ start, end, id: name, body, async }) => [
        { start, end: name.end, text: `const ${name.name} = ${async ? 'async ' : ''}` },
        { start: body.start, end: body.start, text: '=> ' },
        { start: end, end, text: ';' },
      ]);
    return { code: applyEdits(code, edits), map: null };
  },
};
