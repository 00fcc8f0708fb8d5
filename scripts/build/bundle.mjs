// One run of Vite, with what all the builds for browsers share: the oldest browsers, the minifiers and the licence notices.
import { readFileSync } from 'node:fs';
import { minify } from 'terser';
import { build, minifySync } from 'vite';
import { arrowFunctions } from './arrow-functions.mjs';
import { assignedFields } from './assigned-fields.mjs';
import { minifyTemplates } from './minify-templates.mjs';
import { TARGET } from './oldest-browsers.mjs';
import { shortVariables } from './short-variables.mjs';
import { projectPath } from '../project.mjs';

const { name, version } = JSON.parse(readFileSync(projectPath('package.json'), 'utf8'));

export const entry = (file) => projectPath(`src/entries/${file}.ts`);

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
        mangle: { properties: !!renamed && { regex: new RegExp(`^(${renamed.join('|')})$`) } },
        nameCache,
      });
      const options = { module, compress: false, codegen: { legalComments: 'inline' } };
      file.code = minifySync(file.fileName, code, options).code;
    }
  },
});

/**
 * `renamed` lists the properties that the minifier may rename. `plugins` run before the minifiers, and `lastPlugins` after
 * them. The other options are those of Vite's `build`, and then Rolldown's.
 */
export function bundle({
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
