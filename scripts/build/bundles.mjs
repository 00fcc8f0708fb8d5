import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { minify } from 'terser';
import { build, minifySync } from 'vite';
import { allAtOnce } from './all-at-once.mjs';
import { arrowFunctions } from './arrow-functions.mjs';
import { assignedFields } from './assigned-fields.mjs';
import { minifyTemplates } from './minify-templates.mjs';
import { inOrder } from './module-order.mjs';
import { OLDEST_BROWSERS } from './oldest-browsers.mjs';
import { packTranslations } from './pack-translations.mjs';
import { retryableChunks } from './retryable-chunks.mjs';
import { shortVariables } from './short-variables.mjs';
import { plainLiterals, withoutTemplateLiterals } from './without-template-literals.mjs';
import { projectPath } from '../project.mjs';

const { name, version } = JSON.parse(readFileSync(projectPath('package.json'), 'utf8'));
const TARGET = Object.entries(OLDEST_BROWSERS).map(([browser, oldest]) => browser + oldest);
const entry = (file) => projectPath(`src/entries/${file}.ts`);

/** One notice for each package whose code is in the chunk. The full texts are in the file that it names. */
function notices({ moduleIds, isEntry, imports }) {
  const holds = (folder) => moduleIds.some((id) => id.includes(folder));
  const holdsGame = isEntry && imports.some((file) => file.startsWith('game-'));
  const lines = [
    ['tags/game/tetris-game', 'tags/diagram/tetris-diagram', 'entries/diagram', 'entries/loader'].some((file) =>
      holds(`/src/${file}`),
    ) && `${name} ${version} | MIT`,
    (holdsGame || holds('/node_modules/lit-html/')) && 'Lit | Copyright 2017 Google LLC | BSD-3-Clause',
    holds('/node_modules/tetris-fumen/') && 'tetris-fumen | Copyright (c) 2019 | MIT',
  ].filter(Boolean);
  return lines.length ? `/*! @license ${lines.join('\n * ')}\n * Full texts: THIRD-PARTY-NOTICES.md */` : '';
}

/** A classic script is read in the page's own encoding, which need not be UTF-8. */
const asciiOnly = {
  name: 'ascii-only',
  generateBundle(_, files) {
    const escape = (character) => {
      const digits = character.charCodeAt(0).toString(16);
      return digits.length === 2 ? `\\x${digits}` : `\\u${digits.padStart(4, '0')}`;
    };
    for (const file of Object.values(files)) file.code = file.code.replace(/[\u0080-\uffff]/g, escape);
  },
};

/**
 * The minifier may rename properties that are named as questions, since the tags' API has none. It leaves the browser's
 * own alone. A `ManualClock` comes from another file, and Lit's are part of any element.
 */
export const INTERNAL_PROPERTY =
  /^(?!isManual|isUpdatePending|hasUpdated)(is|has|was|wants|prefers|may|fails|blocks)[A-Z]/;

/** Terser compresses a little better than Vite's minifier, which in turn picks better names. */
const terser = (renamed) => ({
  name: 'terser',
  async generateBundle({ format }, files) {
    const nameCache = {};
    const module = format === 'es';
    for (const file of Object.values(files)) {
      const { code } = await minify(file.code, {
        module,
        ecma: 2020,
        compress: { passes: 3, lhs_constants: false, unsafe_arrows: true },
        mangle: { properties: !!renamed && { regex: renamed } },
        nameCache,
      });
      const options = { module, compress: false, codegen: { legalComments: 'inline' } };
      file.code = minifySync(file.fileName, code, options).code;
    }
  },
});

function bundle({
  outDir,
  lib,
  renamed,
  plugins = [],
  lastPlugins = [],
  isMinified = true,
  write = true,
  output,
  ...rolldownOptions
}) {
  return build({
    configFile: false,
    root: projectPath(),
    logLevel: 'warn',
    plugins: isMinified
      ? [
          minifyTemplates(),
          arrowFunctions,
          assignedFields,
          ...plugins,
          shortVariables,
          terser(renamed),
          ...lastPlugins,
          asciiOnly,
        ]
      : [],
    build: {
      outDir,
      lib,
      write,
      emptyOutDir: false,
      target: TARGET,
      minify: isMinified,
      rolldownOptions: {
        checks: { pluginTimings: false, ineffectiveDynamicImport: false },
        ...rolldownOptions,
        output: { minify: isMinified, postBanner: notices, ...output },
      },
    },
  });
}

/** The npm entries: readable, with `lit` left to the user's bundler. */
export async function bundleLibrary() {
  const entries = Object.fromEntries(
    ['index', 'loader', 'elements', 'diagram', 'leaderboard', 'lesson', 'editor', 'engine', 'testing'].map((file) => [
      file,
      entry(file),
    ]),
  );
  // In the same build, its top-level await would make the bundler cut the game into many more chunks.
  await bundle({
    outDir: 'dist/lib',
    lib: { entry: { 'testing-dom': entry('testing-dom') }, formats: ['es'] },
    external: ['./elements.js', './leaderboard.js', './lesson.js', './editor.js'],
    isMinified: false,
  });
  return bundle({
    outDir: 'dist/lib',
    lib: { entry: entries, formats: ['es'] },
    external: /^lit($|\/)/,
    output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    isMinified: false,
  });
}

/** The ids of the modules that these files of `src` need before they can run. */
async function modulesNeededBy(...files) {
  const entries = files.map((file) => projectPath(`src/${file}.ts`));
  const options = { write: false, isMinified: false, treeshake: false };
  const groups = [{ name: 'needed', tags: ['$initial'] }];
  const [{ output }] = await bundle({
    lib: { entry: entries, formats: ['es'] },
    output: { codeSplitting: { groups } },
    ...options,
  });
  const chunks = output.filter(({ isEntry, name }) => isEntry || name === 'needed');
  return new Set(chunks.flatMap(({ moduleIds }) => moduleIds));
}

/**
 * A page without a game must not load one for the sake of a few helpers, and those cost less as a copy than as one more
 * file. So each tag but the game and versus gets its own copy of all that it imports, and so do the fumen reader
 * and a diagram's annotations.
 */
const SELF_CONTAINED =
  /src\/(?:tags\/(?!game|versus)(\w+)\/(?:load|view\/\1-view)|entries\/(diagram)|ui\/(fumen)|tags\/diagram\/annotations\/(annotations))\.ts$/;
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

/**
 * For `<script type="module">`: the loader, the module script and the diagram's script, which share their chunks. Left to
 * itself, the bundler would cut the default game into many small ones, which compress badly. The first group that fits wins.
 */
export async function bundleBrowser() {
  const neededBy = async (name, ...files) => {
    const modules = await modulesNeededBy(...files);
    return { name, test: (id) => modules.has(id) && !/\/entries\/|game\/load\.ts/.test(id) };
  };
  const groups = [
    { name: 'registry', test: REGISTRY },
    await neededBy('game', 'tags/game/load'),
    await neededBy('options', 'tags/game/options/options'),
    await neededBy('storage', 'store/storage/autosave'),
    // The editor imports the fumen reader, and would otherwise take it into its own chunk.
    { name: 'fumen', test: (id) => groupOf(id) === 'fumen' },
    { name: (id) => (id.includes('/entries/') ? null : (groupOf(id) ?? null)) },
  ];
  const hash = hashOfSource();
  // Several tags have a file of each of these names.
  const isCommonName = (name, id) =>
    /^(load|view)$/.test(name) || /\/(editor|leaderboard|online)\/languages\//.test(id);
  // The game names every chunk that a feature needs. Those that hold only helpers of several features get a number.
  let helpers = 0;
  const isHelperModule = (id) => id.includes('/src/') && !groupOf(id) && !readFileSync(id, 'utf8').includes('provide(');
  const isHelper = ({ name, isDynamicEntry, moduleIds }) =>
    !isDynamicEntry && !groups.some((group) => group.name === name) && moduleIds.every(isHelperModule);
  const chunkFileNames = (chunk) => {
    const { name, facadeModuleId: id } = chunk;
    if (isHelper(chunk)) return `${helpers++}-${hash}.js`;
    return `${isCommonName(name, id) ? `${/tags\/(\w+)/.exec(id)[1]}-` : ''}[name]-${hash}.js`;
  };
  const entries = { loader: entry('loader'), 'tetris-game': entry('module'), 'tetris-diagram': entry('diagram') };
  return bundle({
    outDir: 'dist/browser',
    renamed: INTERNAL_PROPERTY,
    plugins: [retryableChunks(), selfContained, inOrder(entry('module'), await modulesNeededBy('tags/game/define'))],
    lib: { entry: entries, formats: ['es'] },
    output: { comments: false, codeSplitting: { groups }, chunkFileNames },
  });
}

/** One entry in one file, for a page with no build step. */
export function bundleAlone(name) {
  return bundle({
    outDir: 'dist/browser',
    lib: { entry: { [name]: entry(name) }, formats: ['es'] },
    output: { comments: false, codeSplitting: false },
  });
}

/** One classic script. It leaves no global, and does nothing when the tags are already defined. */
export async function bundleClassic() {
  return bundle({
    outDir: 'dist',
    renamed: INTERNAL_PROPERTY,
    plugins: [packTranslations(), await allAtOnce(entry('classic')), withoutTemplateLiterals],
    lastPlugins: [plainLiterals],
    lib: { entry: entry('classic'), formats: ['iife'], name: 'unused', fileName: () => 'tetris-game.js' },
    output: { comments: false, banner: "if (!customElements.get('tetris-game')) {", footer: '}' },
  });
}
