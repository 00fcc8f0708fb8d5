import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

const FILE_NAME = 'leaderboard.sqlite';

/** A file in the user's data folder, which no site serves. One that is already in the working folder is used instead. */
export function defaultDatabase(): string {
  return existsSync(FILE_NAME)
    ? resolve(FILE_NAME)
    : join(envPaths('tetris-game-server', { suffix: '' }).data, FILE_NAME);
}
