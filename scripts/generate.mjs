import { writeFileSync } from 'node:fs';
import './build.mjs';
import { GENERATED_FILES } from './lib/generated-files.mjs';
import { projectPath } from './lib/project.mjs';

for (const [path, generate] of Object.entries(GENERATED_FILES)) writeFileSync(projectPath(path), await generate());
