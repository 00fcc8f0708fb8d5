import { installDependencies, projectPath } from './lib/project.mjs';

installDependencies();
await import('./build.mjs');
const { preview } = await import('vite');
// The demo pages use the built files, as a site would.
const server = await preview({
  configFile: false,
  root: projectPath(),
  appType: 'mpa',
  build: { outDir: '.' },
  logLevel: 'error',
});
const [address] = server.resolvedUrls.local;
console.log(`\nThe game:     ${address}demo/tetris.html\nThe showcase: ${address}demo/\n`);
