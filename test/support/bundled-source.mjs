import { build } from 'esbuild';
import { projectPath } from '../../scripts/project.mjs';

/** All that these files of `src` export, for code that the package does not. They share one copy of what they import. */
export async function importSources(...files) {
  const { outputFiles } = await build({
    stdin: { contents: files.map((file) => `export * from './${file}.js';`).join(''), resolveDir: projectPath('src') },
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
  });
  // The comment gives stack traces a short name in place of the whole address.
  return import(`data:text/javascript,${encodeURIComponent(`${outputFiles[0].text}\n//# sourceURL=source.js`)}`);
}
