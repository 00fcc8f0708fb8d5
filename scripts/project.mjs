import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** An absolute path, from one that is relative to the project. */
export function projectPath(path = '.') {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

/** Runs a command in the project, and throws if it fails. */
export function run(command, args, options = {}) {
  const shell = process.platform === 'win32';
  const { status, error } = spawnSync(command, args, { cwd: projectPath(), stdio: 'inherit', shell, ...options });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed`, { cause: error });
}

/** Installs the locked dependencies, unless they are there and newer than the lock file. */
export function installDependencies(options) {
  const installed = projectPath('node_modules/.package-lock.json');
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(projectPath('package-lock.json')).mtimeMs)
    return;
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], options);
}
