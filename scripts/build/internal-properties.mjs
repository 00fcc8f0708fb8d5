// Says which properties the minifier may rename. It renames by name alone, so a name must be internal wherever it is used.
// Terser itself leaves the browser's names alone.
import { readdirSync, readFileSync } from 'node:fs';
import { parseAst } from 'vite';
import { nodesIn } from './syntax.mjs';
import { projectPath } from '../project.mjs';

/** The tags' API, the stored formats and the protocols have no property that is named as a question. */
const QUESTION = /^(is|has|was|wants|prefers|may|fails|blocks)[A-Z]/;
/** Objects with these interfaces pass between scripts: a page may give a game a clock, and its bot is given a game. */
const PUBLIC_INTERFACES = ['store/session/clock.ts', 'core/game/game.ts'];
/** Lit's properties are part of every element. */
const LIT_FILES = ['@lit/reactive-element/reactive-element.js', 'lit-element/lit-element.js', 'lit-html/lit-html.js'];

const read = (path) => readFileSync(projectPath(path), 'utf8');
const nodesOf = (file) => nodesIn(parseAst(read(`src/${file}`), { lang: 'ts' }));
const namesOf = (members) => members.flatMap(({ key }) => (key?.type === 'Identifier' ? key.name : []));
const isClass = ({ type }) => type === 'ClassDeclaration' || type === 'ClassExpression';

/** The names that a node declares as members of a class, or as methods of an interface. */
function membersOf(node) {
  if (isClass(node)) return namesOf(node.body.body);
  return node.type === 'TSMethodSignature' ? namesOf([node]) : [];
}

/** The names that a node shows to be more than members: they may be stored, sent, looked up by text, or used by a page. */
function exposedBy(node) {
  if (node.type === 'ObjectExpression') return namesOf(node.properties);
  if (node.type === 'TSPropertySignature') return namesOf([node]);
  if (node.type === 'Literal') return [node.value];
  // Every element is a subclass, and a page can reach its public members.
  if (isClass(node) && node.superClass) return namesOf(node.body.body.filter(({ accessibility }) => !accessibility));
  return [];
}

/** Gives the names. `test/pages/package/renamed-properties.test.mjs` checks it against the types. */
export function internalProperties() {
  const files = readdirSync(projectPath('src'), { recursive: true }).filter((file) => /^(?!server).*\.ts$/.test(file));
  const nodes = files.sort().flatMap(nodesOf);
  const litNames = LIT_FILES.flatMap((file) => read(`node_modules/${file}`).match(/\w+/g));
  const kept = new Set([...namesOf(PUBLIC_INTERFACES.flatMap(nodesOf)), ...litNames]);
  const exposed = new Set(nodes.flatMap(exposedBy));
  const members = nodes.flatMap(membersOf).filter((name) => !exposed.has(name));
  const questions = namesOf(nodes).filter((name) => QUESTION.test(name));
  return [...new Set([...members, ...questions])].filter((name) => !kept.has(name));
}
