// The classic script holds every feature. To put their code off within one file, the bundler would wrap each module in
// a function, which costs several kilobytes. So there each feature's module runs, and registers itself, just after the entry.
import { build } from 'vite';
import { projectPath } from '../project.mjs';

const FEATURE_IMPORT = /(?<=\(\) => )import\('\..+?'\)/g;

async function modulesOnDemand(entry) {
  const ids = [];
  const finder = { name: 'finder', moduleParsed: (module) => void ids.push(...module.dynamicallyImportedIds) };
  const options = { lib: { entry, formats: ['es'] }, write: false, minify: false };
  await build({ configFile: false, root: projectPath(), logLevel: 'error', plugins: [finder], build: options });
  return ids.sort();
}

/** A Vite plugin. */
export async function allAtOnce(entry) {
  const imports = [`${entry}?alone`, ...(await modulesOnDemand(entry))].map((id) => `import ${JSON.stringify(id)};`);
  const replacements = (id) => {
    if (id === entry) return imports.join('');
    return id.endsWith('/import-chunk.ts') ? 'export const importChunk = (load) => load();' : null;
  };
  return {
    name: 'all-at-once',
    enforce: 'pre',
    load: replacements,
    transform: (code) => code.replace(FEATURE_IMPORT, 'Promise.resolve()'),
  };
}
