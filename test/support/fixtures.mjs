import { readFileSync } from 'node:fs';

/** The content of a JSON file in `test/fixtures`, by its name without the extension. */
export function readFixture(name) {
  return JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));
}
