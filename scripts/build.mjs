import { rmSync } from 'node:fs';
import { bundleAlone, bundleBrowser, bundleClassic, bundleLibrary } from './build/bundles.mjs';
import { projectPath, run } from './project.mjs';
import { bundleServer } from './build/server.mjs';
import { bundleServerPages } from './build/server-pages.mjs';
import { packPlugin } from './build/wordpress-plugin.mjs';

rmSync(projectPath('dist'), { recursive: true, force: true });
await bundleLibrary();
await bundleBrowser();
await bundleAlone('engine');
await bundleAlone('testing');
await bundleClassic();
await bundleServer();
await bundleServerPages();
await packPlugin();
run('npx', ['tsc', '--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', 'dist/types']);
