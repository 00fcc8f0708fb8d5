import { relative, sep } from 'node:path';
import { build } from 'esbuild';
import { projectPath } from '../../scripts/project.mjs';

/** Tests import the package by its public names, and get the source. */
const sourceEntries = {
  name: 'source-entries',
  setup({ onResolve }) {
    onResolve({ filter: /^tetris-game-element(\/|$)/ }, ({ path }) => {
      const entry = path.split('/').slice(1).join('-') || 'index';
      return { path: projectPath(`src/entries/${entry}.ts`) };
    });
  },
};

/** Gives the text of each test file, chunk and source map, by its address. Features still load on demand. */
async function bundleTests() {
  const { outputFiles } = await build({
    absWorkingDir: projectPath(),
    entryPoints: ['test/browser/**/*.test.ts', 'test/fuzz/**/*.test.ts'],
    outbase: '.',
    outdir: '.',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    // The `sideEffects` of package.json would drop the hooks that support files add as they are imported.
    ignoreAnnotations: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    conditions: ['production'],
    external: ['/__web-dev-server__web-socket.js'],
    plugins: [sourceEntries],
    sourcemap: true,
    sourcesContent: false,
    write: false,
  });
  const addressOf = (path) => `/${relative(projectPath(), path).replaceAll(sep, '/')}`;
  return new Map(outputFiles.map(({ path, text }) => [addressOf(path), text]));
}

/** A middleware for web-test-runner. It serves the tests bundled, since a page is slow to fetch hundreds of modules. */
export function serveBundledTests() {
  let bundling;
  return async (context, next) => {
    const files = await (bundling ??= bundleTests());
    const text = files.get(context.path.replace(/\.ts$/, '.js'));
    if (text === undefined) return next();
    context.type = 'js';
    context.body = text;
    // A chunk has a hash in its name, so the browser may keep it, compiled, for the next test file.
    if (context.path.startsWith('/chunks/')) context.set('cache-control', 'max-age=3600');
  };
}
