// What the shortcode and the block need to know of the elements. The words for it are in the plugin's panels.php.
import { englishTexts, importSource } from '../import-source.mjs';

function optionOf({ name, fieldName, type: { text }, default: fallback }) {
  // A block's toggle is off until it is set, so what is on by default gets a list.
  const kinds = (fallback === 'true' ? "'on' | 'off'" : text).split('|').map((kind) => kind.trim());
  const choices = kinds.flatMap((kind) => /^'(.*)'$/.exec(kind)?.[1] ?? []);
  const type = choices.length ? 'string' : ['string', 'number', 'boolean'].find((kind) => kinds.includes(kind));
  if (!type) throw new Error(`The WordPress block has no control for "${name}", whose type is ${text}.`);
  return { attribute: name, property: fieldName, type, ...(choices.length && { choices }) };
}

/** The text of element.json, from the declarations in the manifest. */
export async function describeElements(declarations) {
  // Not at the top: importing a source puts Vite into development mode, which must wait until the bundles are built.
  const en = await englishTexts();
  const { LANGUAGES } = await importSource('src/i18n/languages.ts');
  const lang = { attribute: 'lang', property: 'lang', type: 'string', choices: ['en', ...Object.keys(LANGUAGES)] };
  const optionsOf = (tag) => [...declarations.find(({ tagName }) => tagName === tag).attributes.map(optionOf), lang];
  return JSON.stringify({
    options: optionsOf('tetris-game'),
    versusOptions: optionsOf('tetris-versus'),
    diagramOptions: optionsOf('tetris-diagram'),
    messages: en,
  });
}
