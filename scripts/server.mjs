// Runs the server from a clone. Whatever npm prints goes to stderr, so the first line of output has the server's address.
import { existsSync } from 'node:fs';
import { installDependencies, projectPath, run } from './project.mjs';

installDependencies({ stdio: ['inherit', process.stderr, 'inherit'] });
if (existsSync(projectPath('dist/server/public/index.html'))) await (await import('./build/server.mjs')).bundleServer();
else run('node', ['scripts/build.mjs']);
await import('../dist/server/cli.js');
