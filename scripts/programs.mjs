import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './project.mjs';

export const isRoot = process.getuid?.() === 0;

/** Gives the path of the first of `names` that is on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** As root, installs Debian packages. Anyone else gets the command to run, and the process ends. */
export function installDebianPackages(packages) {
  if (!isRoot) {
    console.error(`The tests need more software. On Debian, run:\n\n  sudo apt-get install ${packages.join(' ')}\n`);
    process.exit(1);
  }
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', ...packages], { env });
}
