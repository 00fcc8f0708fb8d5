import { allAtOnce } from './all-at-once.mjs';
import { bundle, entry } from './bundle.mjs';
import { internalProperties } from './internal-properties.mjs';
import { packTranslations } from './pack-translations.mjs';
import { plainLiterals, withoutTemplateLiterals } from './without-template-literals.mjs';

export { bundleBrowser } from './browser-modules.mjs';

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
    renamed: internalProperties(),
    plugins: [packTranslations(), await allAtOnce(entry('classic')), withoutTemplateLiterals],
    lastPlugins: [plainLiterals],
    lib: { entry: entry('classic'), formats: ['iife'], name: 'unused', fileName: () => 'tetris-game.js' },
    output: { comments: false, banner: "if (!customElements.get('tetris-game')) {", footer: '}' },
  });
}
