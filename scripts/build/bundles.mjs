import { readFileSync } from 'node:fs';
import { transform } from 'esbuild';
import { build } from 'vite';
import { minifyTemplates } from './minify-templates.mjs';
import { OLDEST_BROWSERS } from './oldest-browsers.mjs';
import { ownCopies } from './own-copies.mjs';
import { projectPath } from '../project.mjs';

const { name, version } = JSON.parse(readFileSync(projectPath('package.json'), 'utf8'));
const TARGET = Object.entries(OLDEST_BROWSERS).map(([browser, oldest]) => browser + oldest);
const entry = (file) => projectPath(`src/entries/${file}.ts`);

/** One notice for each package whose code is in the chunk. The full texts are in the file that it names. */
function notices({ moduleIds }) {
  const holds = (folder) => moduleIds.some((id) => id.includes(folder));
  const lines = [
    ['tags/game/tetris-game', 'entries/diagram', 'entries/loader'].some((file) => holds(`/src/${file}`)) &&
      `${name} ${version} | MIT`,
    holds('/node_modules/lit-html/') && 'Lit | Copyright 2017 Google LLC | BSD-3-Clause',
    holds('/node_modules/tetris-fumen/') && 'tetris-fumen | Copyright (c) 2019 | MIT',
  ].filter(Boolean);
  return lines.length ? `/*! @license ${lines.join('\n * ')}\n * Full texts: THIRD-PARTY-NOTICES.md */` : '';
}

/** A classic script is read in the page's own encoding, which need not be UTF-8. */
const asciiOnly = {
  name: 'ascii-only',
  generateBundle(_, files) {
    const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(files)) file.code = file.code.replace(/[\u0080-\uffff]/g, escape);
  },
};

/** The minifiers in caching plugins lose their place in template literals, and then strip the spaces out of them. */
const withoutTemplateLiterals = {
  name: 'without-template-literals',
  async generateBundle(_, files) {
    const options = { supported: { 'template-literal': false }, format: 'iife', minify: true, legalComments: 'inline' };
    for (const file of Object.values(files))
      file.code = (await transform(file.code, { ...options, target: TARGET })).code;
  },
};

function bundle({ outDir, lib, plugins = [], isMinified = true, write = true, output, ...rolldownOptions }) {
  return build({
    configFile: false,
    root: projectPath(),
    logLevel: 'warn',
    plugins: isMinified ? [minifyTemplates(), ...plugins, asciiOnly] : [],
    build: {
      outDir,
      lib,
      write,
      emptyOutDir: false,
      target: TARGET,
      minify: isMinified,
      rolldownOptions: { ...rolldownOptions, output: { minify: isMinified, postBanner: notices, ...output } },
    },
  });
}

/** The npm entries: readable, with `lit` left to the user's bundler. */
export function bundleLibrary() {
  const entries = Object.fromEntries(
    ['index', 'loader', 'elements', 'diagram', 'engine', 'testing'].map((file) => [file, entry(file)]),
  );
  return bundle({
    outDir: 'dist/lib',
    lib: { entry: entries, formats: ['es'] },
    external: /^lit($|\/)/,
    output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    isMinified: false,
  });
}

/** Turns each of these imports into one of a file that lies beside the script. */
function builtApart(files) {
  return {
    name: 'built-apart',
    enforce: 'pre',
    resolveId: (source) => (source in files ? { id: `./${files[source]}`, external: true } : null),
  };
}

/**
 * The diagram's script is built apart from the game's, so that neither pays for the other or waits for a shared chunk.
 * Its fumen reader is built apart too: as a chunk it would import the script, whose address a page may have changed.
 */
async function bundleDiagram() {
  const alone = (name, file, output, plugins) =>
    bundle({
      outDir: 'dist/browser',
      lib: { entry: { [name]: file }, formats: ['es'] },
      output: { comments: false, codeSplitting: false, ...output },
      plugins,
    });
  const reader = projectPath('src/core/formats/fumen-setup.ts');
  const [{ output }] = await alone('diagram-fumen', reader, { entryFileNames: '[name]-[hash].js' });
  const files = { '../../../core/formats/fumen-setup.js': output[0].fileName, './index.js': 'tetris-game.js' };
  await alone('tetris-diagram', entry('diagram'), {}, [builtApart(files)]);
}

/** What a script needs before it can run goes in one chunk, which compresses best. */
const ONE_CORE = { groups: [{ name: 'core', tags: ['$initial'] }] };

/** The ids of the modules that `file` needs before it can run. */
async function findCore(file) {
  const options = { write: false, isMinified: false, treeshake: false, output: { codeSplitting: ONE_CORE } };
  const [{ output }] = await bundle({ lib: { entry: file, formats: ['es'] }, ...options });
  const chunks = output.filter(({ isEntry, name }) => isEntry || name === 'core');
  return new Set(chunks.flatMap(({ moduleIds }) => moduleIds));
}

/**
 * For `<script type="module">`. Optional features become chunks beside it. The core is not the entry itself, because a
 * page may add `?ver=1` to that address, and the other chunks would then import a second copy.
 */
export async function bundleModule() {
  await bundleDiagram();
  return bundle({
    outDir: 'dist/browser',
    plugins: [ownCopies(await findCore(entry('index')))],
    lib: { entry: { 'tetris-game': entry('index') }, formats: ['es'] },
    output: { comments: false, codeSplitting: ONE_CORE },
  });
}

/** The loader, and the smaller core that it fetches. Were that shared with the module script, both would grow. */
export async function bundleLoader() {
  const core = entry('loader-game');
  return bundle({
    outDir: 'dist/browser',
    plugins: [builtApart({ './diagram.js': 'tetris-diagram.js' }), ownCopies(await findCore(core), entry('loader'))],
    lib: { entry: { loader: entry('loader'), 'loader-game': core }, formats: ['es'] },
    preserveEntrySignatures: 'allow-extension',
    output: {
      comments: false,
      entryFileNames: ({ name }) => (name === 'loader' ? '[name].js' : '[name]-[hash].js'),
    },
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
export function bundleClassic() {
  return bundle({
    outDir: 'dist',
    plugins: [withoutTemplateLiterals],
    lib: { entry: entry('classic'), formats: ['iife'], name: 'unused', fileName: () => 'tetris-game.js' },
    output: { comments: false, banner: "if (!customElements.get('tetris-game')) {", footer: '}' },
  });
}
