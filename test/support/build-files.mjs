import { readFileSync } from 'node:fs';
import { projectPath } from '../../scripts/project.mjs';

/** A module of the browser build, and all that it needs before it can run. */
export function staticImportsOf(file) {
  const source = readFileSync(projectPath(`dist/browser/${file}`), 'utf8');
  const imports = [...source.matchAll(/(?:from|import)\s*["']\.\/([^"']+)/g)];
  return [file, ...imports.flatMap(([, name]) => staticImportsOf(name))];
}
