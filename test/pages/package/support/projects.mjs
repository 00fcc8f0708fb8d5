// Projects in temporary folders, where nothing can be resolved from the checkout by accident.
import { execFile } from 'node:child_process';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { temporaryFolder } from '../../../support/temporary-folder.mjs';
import { projectPath } from '../../../../scripts/project.mjs';

const NOT_IN_A_CLONE = ['.git', 'node_modules', 'dist'];

/** Gives `stdout` and `stderr`. If the command fails, the error holds both, since compilers report on the first. */
async function outputOf(cwd, command, ...args) {
  try {
    return await promisify(execFile)(command, args, { cwd });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

async function runIn(cwd, command, ...args) {
  return (await outputOf(cwd, command, ...args)).stdout;
}

/** Runs a program that the project has installed. Plain `npx` would download one that is missing. */
export function runTool(cwd, ...args) {
  return runIn(cwd, 'npx', '--no', '--', ...args);
}

/** As `runTool`, but gives both `stdout` and `stderr`. */
export function outputOfTool(cwd, ...args) {
  return outputOf(cwd, 'npx', '--no', '--', ...args);
}

/** Runs a module's text in the project. Gives the JSON that it prints. */
export async function runInNode(cwd, script, ...args) {
  return JSON.parse(await runIn(cwd, process.execPath, '--input-type=module', '--eval', script, '--', ...args));
}

function copyOf(source) {
  const folder = temporaryFolder();
  const filter = (path) => path === source || !(NOT_IN_A_CLONE.includes(basename(path)) || path.endsWith('.tgz'));
  cpSync(source, folder, { recursive: true, filter });
  return folder;
}

/** Gives the tarball's path. It packs the build that is there, since a new one would replace what other tests read. */
export async function packTarball() {
  const folder = temporaryFolder();
  await runIn(projectPath(), 'npm', 'pack', '--ignore-scripts', `--pack-destination=${folder}`);
  return join(folder, readdirSync(folder)[0]);
}

/** Gives the URL of a new repository that holds the working tree, uncommitted changes included. */
export async function createRepository() {
  const folder = copyOf(projectPath());
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgSign=false'];
  const git = (...args) => runIn(folder, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...args);
  await git('init');
  await git('add', '--all');
  await git('commit', '--no-verify', '--message', 'Add the working tree');
  return `git+${pathToFileURL(folder)}`;
}

export function emptyProject() {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  return folder;
}

/** The apps and the test runners. Their own lock file keeps them out of the package's dependencies. */
export function appsProject() {
  return copyOf(projectPath('test/pages/package/apps'));
}

/** Installs from a tarball or a URL. Gives the package's folder, and what npm warned of. */
export async function install(project, source) {
  const flags = ['--prefer-offline', '--no-audit', '--no-fund', '--no-update-notifier', '--loglevel=warn'];
  const { stderr } = await outputOf(project, 'npm', 'install', ...flags, source);
  return { installed: join(project, 'node_modules/tetris-game-element'), warnings: stderr };
}
