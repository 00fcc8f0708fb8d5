import { cpSync } from 'node:fs';
import { build } from 'esbuild';
import { TARGET } from './oldest-browsers.mjs';
import { projectPath } from '../project.mjs';

const FILES = ['index.html', 'home.ts', 'home.css', 'admin/index.html', 'admin/admin.ts', 'admin/admin.css'];

/** Fills `dist/server/public` with the server's own pages, and with a copy of `dist/browser`, which must be built first. */
export async function bundleServerPages() {
  await build({
    entryPoints: FILES.map((file) => projectPath(`src/server-pages/${file}`)),
    outdir: projectPath('dist/server/public'),
    loader: { '.html': 'copy' },
    bundle: true,
    minify: true,
    format: 'esm',
    target: TARGET,
  });
  cpSync(projectPath('dist/browser'), projectPath('dist/server/public/browser'), { recursive: true });
}
