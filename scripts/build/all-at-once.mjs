// The classic script holds every feature but online play. To put their code off within one file, the bundler would wrap each module in
// a function, which costs several kilobytes. So there each feature's module runs, and registers itself, at once.
import { build } from 'vite';
import { LINES } from './pack-translations.mjs';
import { WITHOUT_RETRY } from './retryable-chunks.mjs';
import { projectPath } from '../project.mjs';

const SOURCE = projectPath('src');
/** Few pages play online, and every page with this script would pay for it. */
const LEFT_OUT = /\/online\//;
const FEATURE_IMPORT = /(?<=\(\) => )import\('\..+?'\)/g;

/** Gzip looks back only 32 kB, so code compresses better beside its like. */
// prettier-ignore
const ORDER = [
  /\/i18n\/(\w\w\b|en-)/, /picture\/texts/, /translations/, /fumen/, /formats/, /\/core\//, /\/ai\//, /\/store\//, /\/browser\//, /controllers/, /\/diagram\//,
  /styles/, /\/ui\//, /\/tags\//,
];

async function modulesOf(entry) {
  const ids = [];
  const finder = { name: 'finder', moduleParsed: ({ id }) => void ids.push(id) };
  const options = { lib: { entry, formats: ['es'] }, write: false, minify: false };
  await build({ configFile: false, root: projectPath(), logLevel: 'error', plugins: [finder], build: options });
  return ids.filter((id) => id.startsWith(SOURCE) && id !== entry && !LEFT_OUT.test(id)).sort();
}

/** A Vite plugin. */
export async function allAtOnce(entry) {
  const modules = await modulesOf(entry);
  // A tag's `load.ts` defines it, which must wait until the entry has said what is there up front.
  const early = ORDER.flatMap((place) =>
    modules.filter((id) => place.test(id.slice(SOURCE.length)) && !id.endsWith('/load.ts')),
  );
  const imports = [LINES, ...early, `${entry}?alone`, ...modules].map((id) => `import ${JSON.stringify(id)};`);
  const replacements = (id) => {
    if (id === entry) return imports.join('');
    return id.endsWith('/import-chunk.ts') ? WITHOUT_RETRY : null;
  };
  return {
    name: 'all-at-once',
    enforce: 'pre',
    load: replacements,
    transform: (code) => code.replace(FEATURE_IMPORT, 'Promise.resolve()'),
  };
}
