import { existsSync } from 'node:fs';
import { projectPath, run } from '../../../scripts/project.mjs';

/** Installs react-tetris and its React beside this file, unless they are there. Gives the folder. */
export function installPeer() {
  const cwd = projectPath('test/bench/peer');
  if (!existsSync(`${cwd}/node_modules/react-tetris`)) run('npm', ['ci', '--ignore-scripts'], { cwd });
  return cwd;
}
