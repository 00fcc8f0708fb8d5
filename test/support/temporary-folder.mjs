import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folders = [];

function removeFolders() {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** A new folder, which is removed when this process ends. */
export function temporaryFolder() {
  // Added late, so that it runs after the handlers that end the programs which work in the folders.
  if (!folders.length) process.once('exit', removeFolders);
  folders.push(realpathSync(mkdtempSync(join(tmpdir(), 'tetris-test-'))));
  return folders.at(-1);
}
