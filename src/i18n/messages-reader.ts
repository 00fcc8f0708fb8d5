import { quote, readObject, refuse, type Reader } from '../core/formats/values.js';

/** Reads a page's own texts, from an object or from its JSON. */
export function readTexts(value: unknown, isKnown: (key: string) => boolean): object {
  const given = Object.entries(readObject(value)).filter(([, text]) => text !== undefined);
  for (const [key, text] of given) {
    if (!isKnown(key)) refuse(`${quote(key)} is no message`);
    if (typeof text !== 'string') refuse(`${key} is ${quote(text)}, expected text`);
  }
  return Object.fromEntries(given);
}

/** Reads `messages` for a tag that has a table of texts of its own. */
export function messagesReader<Messages extends object>(english: Messages): Reader<Partial<Messages>> {
  return (value) => readTexts(value, (key) => Object.hasOwn(english, key));
}
