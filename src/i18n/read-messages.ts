import { en, featureTextsSoFar, type Messages } from './en.js';
import { readTexts } from './messages-reader.js';

const PLURAL_ENDING = /_(zero|one|two|few|many|other)$/;

/** Reads `messages` for a game or a match. */
export function readMessages(value: unknown): Partial<Messages> {
  // Until all the texts are here, no key can be called unknown. The store then reads these again.
  const known = featureTextsSoFar() && { ...en, ...featureTextsSoFar() };
  // The code for online matches judges its own keys.
  return readTexts(
    value,
    (key) => !known || key.startsWith('online') || Object.hasOwn(known, key.replace(PLURAL_ENDING, '')),
  );
}
