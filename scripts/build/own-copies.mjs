import { basename } from 'node:path';

/**
 * A Vite plugin. Each feature gets its own copy of whatever it imports from outside the `core`, because
 * a chunk that several shared could not be fetched again after a failure. So state that they share must be in the core.
 * The `loader` comes before the core, and has copies of everything.
 */
export function ownCopies(core, loader = '') {
  return {
    name: 'own-copies',
    enforce: 'pre',
    async resolveId(source, importer, { kind }) {
      if (!importer || !source.startsWith('.') || importer.includes('node_modules') || core.has(importer)) return null;
      const [file, owner = basename(file, '.ts')] = importer.split('?');
      const { id } = await this.resolve(source, file);
      const isShared = kind === 'dynamic-import' || (core.has(id) && owner !== basename(loader, '.ts'));
      return isShared ? id : `${id}?${owner}`;
    },
  };
}
