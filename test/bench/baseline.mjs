// The first release, which the benchmarks run beside today's build to show whether the game has become slower.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { projectPath, run } from '../../scripts/project.mjs';

export const BASELINE = 'df93bfc';

/** Builds that commit from the repository's history, once for each machine, and returns its folder. */
export async function buildBaseline() {
  const folder = join(homedir(), '.cache', 'tetris-game-element', BASELINE);
  const finished = join(folder, '.built');
  if (existsSync(finished)) return folder;

  mkdirSync(folder, { recursive: true });
  run('git', ['archive', '--output', join(folder, 'source.tar'), BASELINE], { cwd: projectPath() });
  run('tar', ['-xf', 'source.tar'], { cwd: folder });
  run('npm', ['ci', '--include=dev', '--ignore-scripts'], { cwd: folder });
  run('npm', ['run', 'build'], { cwd: folder });
  writeFileSync(finished, '');
  return folder;
}
