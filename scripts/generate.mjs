import { writeFileSync } from 'node:fs';
import './build.mjs';
import { GENERATED_FILES } from './generate/generated-files.mjs';
import { projectPath } from './project.mjs';

for (const [path, generate] of Object.entries(GENERATED_FILES)) writeFileSync(projectPath(path), await generate());
