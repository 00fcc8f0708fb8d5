import { runnerImport } from 'vite';
import { projectPath } from './project.mjs';

/** Imports a TypeScript module of the project, which Node 20 cannot do by itself. */
export async function importSource(path) {
  const { module } = await runnerImport(projectPath(path), { configFile: false });
  return module;
}

/** Every English text, by its key. */
export async function englishTexts() {
  return {
    ...(await importSource('src/i18n/en.ts')).en,
    ...(await importSource('src/i18n/en-features.ts')).featureTexts,
  };
}
