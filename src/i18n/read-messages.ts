import { quote, readObject, refuse } from '../core/formats/values.js';
import { en, featureTextsSoFar, type Messages } from './en.js';

/** Reads a page's own messages, from an object or from its JSON. */
export function readMessages(value: unknown): Partial<Messages> {
  const given = Object.entries(readObject(value)).filter(([, text]) => text !== undefined);
  // Until all the texts are here, no key can be called unknown. The store then reads these again.
  const known = featureTextsSoFar() && { ...en, ...featureTextsSoFar() };
  for (const [key, text] of given) {
    // The code for online matches judges its own keys.
    if (known && !key.startsWith('online') && !Object.hasOwn(known, key.replace(/_(zero|one|two|few|many|other)$/, '')))
      refuse(`${quote(key)} is no message`);
    if (typeof text !== 'string') refuse(`${key} is ${quote(text)}, expected text`);
  }
  return Object.fromEntries(given) as Partial<Messages>;
}
