import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';

const FILE_NAME = /[\w./-]+\.(?:m?js|css|php|json|pot?|mo|md|txt|map)\b/g;

describe("the plugin's readme", () => {
  it('names only files that are in the zip', () => {
    // WordPress has unpacked the zip here.
    const folder = join(process.env.WORDPRESS_ROOT, 'wp-content/plugins/tetris-game-element');
    const files = readdirSync(folder, { recursive: true });
    const isInZip = (name) => files.some((file) => `/${file}`.endsWith(`/${name}`));
    // A translation is a file that the owner makes.
    const isOwners = (name) => name.startsWith('wp-content/languages/');
    const names = readFileSync(join(folder, 'readme.txt'), 'utf8').match(FILE_NAME);
    assert.deepEqual(
      names.filter((name) => !isInZip(name) && !isOwners(name)),
      [],
    );
  });
});
