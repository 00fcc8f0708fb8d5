// Many browsers remember a failed import until the page is reloaded, so a chunk that has failed once can only be fetched
// again under another address. Chunks that name it in an `import` statement would then fail for good.
//
// So in the browser build no chunk imports another. Each exports one function, which is given the exports of the chunks
// that it needs. Only the entries fetch, and they can retry any chunk in any browser.
import { posix } from 'node:path';
import { nodesIn } from './syntax.mjs';

/** For each chunk that has run, the list of its exports. Entries share it, so a chunk runs once however many a page has. */
const CHUNKS = "(globalThis[Symbol.for('tetris-game')] ??= {})";

/** Takes the place of `import-chunk.ts`. */
export const WITHOUT_RETRY = 'export const importChunk = (load) => load();';

/** This function is copied into each entry. */
function createLoad(chunks, ending) {
  const failures = {};

  async function fetchChunk(file) {
    const count = failures[file] ?? 0;
    try {
      return (await import(count ? `${file}?retry=${count}` : file)).default;
    } catch (error) {
      failures[file] = count + 1;
      throw error;
    }
  }

  /** Takes the place of `import()`. The wanted chunk comes last, after those that it needs. Its module registers itself. */
  return async function load(...names) {
    const missing = names.map((name) => `./${name}${ending}`).filter((file) => !chunks[file]);
    const functions = await Promise.all(missing.map(fetchChunk));
    missing.forEach((file, index) => (chunks[file] ??= functions[index](chunks, load)));
  };
}

/** The hash, which is the same for all the chunks. */
const ENDING = /-\w+\.js$/;

const addressOf = (file) => JSON.stringify(`./${file}`);

/** `file` and all that it needs, in the order in which they must run. */
function withNeeds(file, chunks, path = []) {
  if (path.includes(file)) throw new Error(`Chunks import each other: ${path.join(', ')}`);
  if (path.length && chunks[file].isEntry) throw new Error(`${path.at(-1)} imports the entry ${file}`);
  // The bundler's helpers are for CommonJS, and for the objects that `import()` gives, which `rewrite` leaves out.
  const hasCommonJs = chunks[file].moduleIds.some((id) => id.includes('/tetris-fumen/'));
  const imports = chunks[file].imports.filter((other) => hasCommonJs || !other.startsWith('rolldown-runtime'));
  return [...new Set([...imports.flatMap((other) => withNeeds(other, chunks, [...path, file])), file])];
}

function rewrite(code, ast, { fileName, isEntry }, chunks) {
  const present = withNeeds(fileName, chunks);
  const exported = [];

  function replacementOf({ type, source, specifiers, declaration, callee }) {
    if (callee?.name === '__exportAll') return '0';
    if (callee?.object?.type === 'ImportExpression') return replacementOf(callee.object);
    if (type === 'ImportDeclaration') {
      if (!present.includes(posix.basename(source.value))) return '';
      const { exports } = chunks[posix.basename(source.value)];
      const names = specifiers.map(({ imported, local }) => `${exports.indexOf(imported.name)}: ${local.name}`);
      return names.length ? `const { ${names} } = $chunks[${JSON.stringify(source.value)}];` : '';
    }
    if (type === 'ImportExpression') {
      const missing = withNeeds(posix.basename(source.value), chunks).filter((file) => !present.includes(file));
      return `$load(${missing.map((file) => JSON.stringify(file.replace(ENDING, '')))})`;
    }
    if (type !== 'ExportNamedDeclaration' || isEntry) return undefined;
    if (source || declaration) throw new Error(`${fileName} has an export that is not a plain list`);
    for (const {
      exported: { name },
      local,
    } of specifiers)
      exported[chunks[fileName].exports.indexOf(name)] = local.name;
    return '';
  }

  let body = '';
  let done = 0;
  for (const node of nodesIn(ast)) {
    const text = node.start >= done ? replacementOf(node) : undefined;
    if (text === undefined) continue;
    body += code.slice(done, node.start) + text;
    done = node.end;
  }
  body += code.slice(done);
  if (!isEntry) return `export default ($chunks, $load) => { ${body}\nreturn [${exported}]; };`;

  const needs = present.slice(0, -1).map(addressOf);
  const [ending] = ENDING.exec(Object.values(chunks).find((chunk) => !chunk.isEntry).fileName);
  // If the chunk were the value of the assignment, V8 would name each function in it after that, at 30 kB of heap.
  const runs = [
    'const $run = (address, chunk) => ($chunks[address] ??= chunk($chunks, $load));',
    ...needs.map((address) => `$run(${address}, $inline(${address}));`),
  ];
  return [`const $chunks = ${CHUNKS}, $load = (${createLoad})($chunks, '${ending}');`, ...runs, body].join('\n');
}

/** An entry holds the chunks that it needs at once. That saves their requests, and they compress better together. */
function inlineChunks(code, files) {
  return code.replace(/\$inline\(["'`]\.\/(.*?)["'`]\)/g, (_, file) => {
    return `(${/export default ?(.*?);?\s*$/s.exec(files[file].code)[1]})`;
  });
}

/** A Vite plugin. */
export function retryableChunks() {
  return {
    name: 'retryable-chunks',
    enforce: 'pre',
    // The source's own retry is for bundlers. Each importer gets its own empty one, so that the loader needs no chunk.
    resolveId: (source, importer) => (source.endsWith('/import-chunk.js') ? `\0no-retry ${importer}` : null),
    load: (id) => (id.startsWith('\0no-retry') ? WITHOUT_RETRY : null),
    renderChunk(code, chunk, _options, { chunks }) {
      return { code: rewrite(code, this.parse(code), chunk, chunks), map: null };
    },
    generateBundle: {
      order: 'post',
      handler(_options, files) {
        // The bundler numbers the second chunk of a name, and `load` would fetch the first in its place.
        const twin = Object.keys(files).find((name) => name.replace(/\d\.js$/, '.js') in files && /\d\.js$/.test(name));
        if (twin) throw new Error(`Two chunks have the same name. Rename the module behind ${twin}.`);
        for (const file of Object.values(files)) if (file.isEntry) file.code = inlineChunks(file.code, files);
      },
    },
  };
}
