// Tags as text. The browser's parser is not used, since a page with Trusted Types forbids it.
import type { Attributes } from '../model/draft.js';

const ENTITIES: Partial<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\u00a0' };
const OPENING = /<tetris-(diagram|game|editor)(?=[\s/>])/i;
/** An attribute, or the end of the tag. Editors curl the quotes around a value. */
const ATTRIBUTE = /[\s/]*(?:>|([^\s=/>]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|[“”„]([^“”″]*)[“”″]|([^\s>]*)))?)/y;

export interface Tag {
  /** Without `tetris-`. */
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  /** The markup inside the tag. */
  readonly content: string;
  /** The same as plain text. */
  readonly text: string;
}

/** Line breaks are escaped too, because Markdown ends a tag at an empty line. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function unescapeMarkup(text: string): string {
  return text.replace(/&(?:#(\d{1,6}|x[\da-f]{1,5})|([a-z]+));/gi, (whole, number?: string, name?: string) =>
    number ? String.fromCodePoint(Number(`0${number}`)) : (ENTITIES[name!] ?? whole),
  );
}

/** It leaves out the `attributes` that are empty, and writes the `extras` that are empty as bare names. */
export function writeTag(name: string, attributes: Attributes, extras: Attributes = {}): string {
  const own = Object.entries(attributes).filter(([, value]) => value);
  const others = Object.entries(extras).filter(([key]) => !Object.hasOwn(attributes, key));
  const written = [...own, ...others].map(([key, value]) => (value ? ` ${key}="${escapeMarkup(value)}"` : ` ${key}`));
  return `<tetris-${name}${written.join('')}></tetris-${name}>`;
}

/** The first of our tags in the text. It is `null` if there is none, and `undefined` if it is cut short. */
export function findTag(markup: string): Tag | null | undefined {
  const opening = OPENING.exec(markup);
  if (!opening) return null;
  const attributes = new Map<string, string>();
  ATTRIBUTE.lastIndex = opening.index + opening[0].length;
  for (let found; (found = ATTRIBUTE.exec(markup));) {
    const [, key, ...values] = found;
    if (key) {
      attributes.set(key.toLowerCase(), unescapeMarkup(values.find(Boolean) ?? ''));
      continue;
    }
    const [inside] = markup.slice(ATTRIBUTE.lastIndex).split(/<\/tetris-/i);
    const text = unescapeMarkup(inside.replace(/<[^<>]*>/g, '\n')).trim();
    return { name: opening[1].toLowerCase(), attributes, content: inside.trim(), text };
  }
}
