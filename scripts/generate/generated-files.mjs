import { apiPage } from './api-page.mjs';
import { manifest } from './manifest.mjs';
import { standalonePage } from './standalone-page.mjs';

/** The committed files that are made from the source, by path. A test fails if one of them is out of date. */
export const GENERATED_FILES = {
  'custom-elements.json': () => `${JSON.stringify(manifest(), null, 2)}\n`,
  'docs/api.md': apiPage,
  'demo/tetris.html': standalonePage,
};
