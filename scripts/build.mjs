import { rmSync } from 'node:fs';
import { bundleClassic, bundleLibrary, bundleModule } from './lib/bundles.mjs';
import { projectPath, run } from './lib/project.mjs';

rmSync(projectPath('dist'), { recursive: true, force: true });
await bundleLibrary();
await bundleModule();
await bundleClassic();
run('npx', ['tsc', '--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', 'dist/types']);
