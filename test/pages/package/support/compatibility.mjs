// Finds the web features that code uses, and looks them up in MDN's compatibility data.
import { createRequire } from 'node:module';
import postcss from 'postcss';
import ts from 'typescript';
import { OLDEST_BROWSERS } from '../../../../scripts/build/oldest-browsers.mjs';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const INTERFACES = { ...api, ...javascript.builtins, ...javascript.builtins.Intl };

function isSupported({ __compat: { support } }) {
  return Object.entries(OLDEST_BROWSERS).every(([browser, oldest]) =>
    [support[browser]]
      .flat()
      .some(({ version_added: added, version_removed: removed, flags, prefix, alternative_name: alias }) => {
        const isPlain = !flags && !prefix && !alias;
        const isCurrent = !removed || parseFloat(removed) > oldest;
        return isPlain && isCurrent && parseFloat(String(added).replace('≤', '')) <= oldest;
      }),
  );
}

const isMissing = (entry) => !!entry?.__compat && !isSupported(entry);

function* nodesOf(node) {
  yield node;
  for (const child of node.getChildren()) yield* nodesOf(child);
}

/** By types, so that `context.reset()` is told from `form.reset()`. */
export function missingInSource(program) {
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile()));
  const namesOf = (type) => [type.symbol?.name, ...((type.target ?? type).getBaseTypes?.() ?? []).flatMap(namesOf)];
  const missing = new Set();
  for (const node of program.getRootFileNames().flatMap((file) => [...nodesOf(program.getSourceFile(file))])) {
    const isConstructed = ts.isNewExpression(node) && isBuiltIn(checker.getSymbolAtLocation(node.expression));
    if (isConstructed && isMissing(INTERFACES[node.expression.getText()])) missing.add(node.expression.getText());
    const isMember = ts.isPropertyAccessExpression(node);
    if (!isMember && !(ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))) continue;
    const type = checker.getApparentType(
      checker.getTypeAtLocation(isMember ? node.expression : node.parent).getNonNullableType(),
    );
    const member = (node.propertyName ?? node.name).getText();
    if (!isBuiltIn(type.getProperty(member))) continue;
    for (const name of namesOf(type).map((owner) => owner?.replace(/^Readonly|Constructor$/, ''))) {
      // `Response` has a `json` of each kind, and the static one is much newer.
      const isOfInstance = INTERFACES[name]?.[member] && !type.getProperty('prototype');
      const entries = (isOfInstance ? [member] : [member, `${member}_static`]).map((key) => INTERFACES[name]?.[key]);
      if (entries.some(isMissing)) missing.add(`${name}.${member}`);
    }
  }
  return [...missing];
}

/** A built file has no types. So a name counts where every built-in that has it is missing. */
export function missingInScript(code, ignoredNames) {
  const byName = new Map();
  for (const [name, entry] of Object.values(INTERFACES).flatMap(Object.entries)) {
    const key = name.replace(/_static$/, '');
    byName.set(key, [...(byName.get(key) ?? []), entry]);
  }
  const nodes = [...nodesOf(ts.createSourceFile('built.js', code, ts.ScriptTarget.Latest, true))];
  const called = nodes.filter((node) => ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression));
  const names = new Set(called.map(({ expression }) => expression.name.text));
  return [...names].filter((name) => !ignoredNames.has(name) && byName.get(name)?.every(isMissing));
}

export function missingInStyles(text) {
  const missing = new Set();
  const check = (name, entry) => isMissing(entry) && missing.add(name);
  const wordsOf = (source, pattern) => [...source.matchAll(pattern)].map(([, word]) => word);
  postcss.parse(text).walk((node) => {
    if (node.type === 'atrule') check(`@${node.name}`, css['at-rules'][node.name]);
    if (node.type !== 'decl' && node.type !== 'comment' && node.parent.type === 'rule')
      check('nesting', css.selectors.nesting);
    if (node.type === 'rule')
      for (const name of wordsOf(node.selector, /:([\w-]+)/g)) check(`:${name}`, css.selectors[name]);
    if (node.type !== 'decl') return;
    const property = css.properties[node.prop];
    check(node.prop, property);
    for (const word of wordsOf(node.value, /([\w-]+)/g)) check(`${node.prop}: ${word}`, property?.[word]);
    for (const name of wordsOf(node.value, /([\w-]+)\(/g)) check(`${name}()`, css.types[name] ?? css.types.color[name]);
    for (const unit of wordsOf(node.value, /\d([a-z]+)/g)) check(unit, css.types.length[unit]);
  });
  return [...missing];
}
