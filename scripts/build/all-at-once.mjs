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

/**
 * Gzip looks back only 32 kB, so code compresses better beside its like. This order of the folders came out of a search, and
 * affects nothing but size. A module goes with the longest name that its path begins with, and all styles go together.
 */
const ORDER = `
  browser/loading core/formats/fumen i18n tags/diagram/picture tags/diagram/annotations core/formats core/engine core/rules
  ai/drills core/position tags/game/options core/round ai/analysis ai/bot tags/game/drill tags/game/attract store/session
  core/modes store/storage store browser/input store/settings tags/game/own-layout ui/full-screen browser/render
  tags/diagram/languages tags/game/autofocus tags/diagram tags/diagram/view styles ui ui/parts ui/settings tags/game/typing
  core/game ui/playback ui/screens tags/game/narration browser ui/touch tags/game/goals tags/game/hints tags/game/menu
  tags/game/analysis tags/game tags/versus/menu tags/versus/match tags/versus ui/controllers ai/solver ui/celebration
  ui/send-link tags/game/share browser/audio
`
  .trim()
  .split(/\s+/);

function placeOf(id) {
  const path = id.slice(SOURCE.length + 1);
  if (path.includes('styles')) return 'styles';
  return ORDER.filter((place) => path.startsWith(place)).sort((first, second) => second.length - first.length)[0];
}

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
  const early = ORDER.flatMap((place) => modules.filter((id) => placeOf(id) === place && !id.endsWith('/load.ts')));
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
