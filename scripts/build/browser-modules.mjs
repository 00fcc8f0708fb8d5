// The build for `<script type="module">`: the loader, the module script and the diagram's script, which share their chunks.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { bundle, entry } from './bundle.mjs';
import { internalProperties } from './internal-properties.mjs';
import { inOrder } from './module-order.mjs';
import { retryableChunks } from './retryable-chunks.mjs';
import { projectPath } from '../project.mjs';

/** The ids of the modules that a file of `src` needs before it can run. */
async function modulesNeededBy(file) {
  const options = { write: false, isMinified: false, treeshake: false };
  const groups = [{ name: 'needed', tags: ['$initial'] }];
  const [{ output }] = await bundle({
    lib: { entry: projectPath(`src/${file}.ts`), formats: ['es'] },
    output: { codeSplitting: { groups } },
    ...options,
  });
  const chunks = output.filter(({ isEntry, name }) => isEntry || name === 'needed');
  return new Set(chunks.flatMap(({ moduleIds }) => moduleIds));
}

/**
 * A page without a game must not load one for the sake of a few helpers, and those cost less as a copy than as one more
 * file. So each tag but the game and versus gets its own copy of all that it imports, and so do the fumen reader
 * and a diagram's annotations and languages.
 */
const SELF_CONTAINED =
  /src\/(?:tags\/(?!game|versus)(\w+)\/(?:load|view\/\1-view)|entries\/(diagram)|ui\/(fumen)|tags\/diagram\/\w+\/(annotations|languages))\.ts$/;
/** It has state, so there is only one. */
const REGISTRY = /browser\/loading\/registry\.ts$/;

/** The name of the self-contained chunk that a module is in, if any. */
const groupOf = (id) => id.split('?')[1] ?? SELF_CONTAINED.exec(id)?.slice(1).find(Boolean);

const selfContained = {
  name: 'self-contained',
  enforce: 'pre',
  async resolveId(source, importer, { kind }) {
    if (!importer || !groupOf(importer) || !source.startsWith('.') || importer.includes('node_modules')) return null;
    const { id } = await this.resolve(source, importer.split('?')[0]);
    return kind === 'dynamic-import' || REGISTRY.test(id) || groupOf(id) ? id : `${id}?${groupOf(importer)}`;
  },
};

/** All the chunks have this in their names. A hash for each would cost the game, which names them all, 400 bytes. */
function hashOfSource() {
  const filesIn = (folder) => readdirSync(projectPath(folder), { recursive: true }).map((file) => `${folder}/${file}`);
  const files = [...filesIn('src'), ...filesIn('scripts/build')].filter((file) => /\.(ts|mjs)$/.test(file));
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', ...files.sort()]) hash.update(readFileSync(projectPath(file)));
  return hash.digest('hex').slice(0, 8);
}

/** Gives a Vite plugin, which notes the modules that are loaded on demand, and the function that names the chunks. */
function chunkNamer(groups) {
  const hash = hashOfSource();
  const onDemand = new Set();
  let helpers = 0;

  const isHelperModule = (id) => id.includes('/src/') && !groupOf(id) && !onDemand.has(id);
  const isHelper = ({ name, moduleIds }) =>
    !groups.some((group) => group.name === name) && moduleIds.every(isHelperModule);

  function nameOf(chunk) {
    // The game names every chunk that a feature needs, so one that only holds shared helpers gets a mere number.
    if (isHelper(chunk)) return helpers++;
    // Several tags have a file of each of these names.
    const { name, facadeModuleId: id } = chunk;
    const isCommon = /^(load|view)$/.test(name) || /\/(editor|leaderboard|online)\/languages\//.test(id);
    return isCommon ? `${/src\/tags\/(\w+)/.exec(id)[1]}-[name]` : '[name]';
  }

  const moduleParsed = ({ dynamicallyImportedIds }) => dynamicallyImportedIds.forEach((id) => onDemand.add(id));
  return { plugin: { name: 'chunk-namer', moduleParsed }, chunkFileNames: (chunk) => `${nameOf(chunk)}-${hash}.js` };
}

/** A chunk for all that a file of `src` needs before it can run. */
async function groupFor(name, file) {
  const modules = await modulesNeededBy(file);
  return { name, test: (id) => modules.has(id) && !/\/entries\/|game\/load\.ts/.test(id) };
}

export async function bundleBrowser() {
  // Left to itself, the bundler would cut the default game into many small chunks, which compress badly.
  // A module goes to the first group that takes it.
  const game = await groupFor('game', 'tags/game/load');
  const groups = [
    { name: 'registry', test: REGISTRY },
    game,
    await groupFor('options', 'tags/game/options/options'),
    await groupFor('storage', 'store/storage/autosave'),
    { name: (id) => (id.includes('/entries/') ? null : (groupOf(id) ?? null)) },
  ];
  const { plugin, chunkFileNames } = chunkNamer(groups);
  const entries = { loader: entry('loader'), 'tetris-game': entry('module'), 'tetris-diagram': entry('diagram') };
  return bundle({
    outDir: 'dist/browser',
    renamed: internalProperties(),
    plugins: [retryableChunks(), selfContained, plugin, inOrder(entry('module'), game.test)],
    lib: { entry: entries, formats: ['es'] },
    output: { comments: false, codeSplitting: { groups }, chunkFileNames },
  });
}
