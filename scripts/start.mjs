import { installDependencies } from './project.mjs';

installDependencies();
await import('./build.mjs');
const { serveShowcase } = await import('../demo/serve.mjs');

const [address] = (await serveShowcase()).resolvedUrls.local;
console.log(`\nThe game:     ${address}demo/tetris.html\nThe showcase: ${address}demo/\n`);
