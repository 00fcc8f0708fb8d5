import { chmodSync, copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { build } from 'esbuild';
import { projectPath } from '../project.mjs';

const project = JSON.parse(readFileSync(projectPath('package.json'), 'utf8'));

/** The libraries that the built files import, at the versions that the tests ran with. */
function dependenciesOf({ outputs }) {
  const imports = Object.values(outputs).flatMap(({ imports }) => imports);
  const libraries = imports.filter(({ external, path }) => external && !isBuiltin(path));
  const names = libraries.map(({ path }) => /^(@[^/]+\/)?[^/]+/.exec(path)[0]).sort();
  return Object.fromEntries(names.map((name) => [name, project.devDependencies[name]]));
}

/** Makes `dist/server`, a package of its own, so that the element's package needs none of the server's libraries. */
export async function bundleServer() {
  const { metafile } = await build({
    absWorkingDir: projectPath(),
    entryPoints: ['cli', 'server', 'scores/verifier-worker'].map((file) => `src/server/${file}.ts`),
    entryNames: '[name]',
    outdir: 'dist/server',
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    metafile: true,
  });
  const { version, license, engines } = project;
  const manifest = {
    name: 'tetris-game-server',
    version,
    description: `The server for the leaderboards and online matches of ${project.name}.`,
    license,
    type: 'module',
    engines,
    bin: { 'tetris-server': 'cli.js' },
    dependencies: dependenciesOf(metafile),
  };
  writeFileSync(projectPath('dist/server/package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  chmodSync(projectPath('dist/server/cli.js'), 0o755);
  copyFileSync(projectPath('LICENSE'), projectPath('dist/server/LICENSE'));
  mkdirSync(projectPath('dist/server/public'), { recursive: true });
}
