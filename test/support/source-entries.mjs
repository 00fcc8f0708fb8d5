import { build } from 'vite';
import { projectPath } from '../../scripts/project.mjs';

const FUMEN_DECODER = '/src/core/formats/fumen-decoder.';

/** A web-test-runner plugin. Tests import the package by its public names, and get the source. */
export function sourceEntriesPlugin() {
  return {
    name: 'source-entries',
    resolveImport({ source }) {
      const match = /^tetris-game-element(?:\/([\w/]+))?$/.exec(source);
      return match ? `/src/entries/${match[1]?.replace('/', '-') ?? 'index'}.ts` : undefined;
    },
    // tetris-fumen is CommonJS, which a browser can load only when it is bundled.
    async serve({ path }) {
      if (!path.startsWith(FUMEN_DECODER)) return undefined;
      const lib = { entry: projectPath(`.${FUMEN_DECODER}ts`), formats: ['es'] };
      const [{ output }] = await build({ configFile: false, logLevel: 'warn', build: { lib, write: false } });
      return { body: output[0].code, type: 'js' };
    },
  };
}
