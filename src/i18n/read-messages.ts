import { isRecord, quote, refuse } from '../core/formats/values.js';
import { en, type Messages } from './en.js';

function parse(json: string): unknown {
  try {
    // Editors curl quotes. Where straight ones are left, the curled ones are part of a text.
    return JSON.parse(json.includes('"') ? json : json.replace(/[“”„]/g, '"'));
  } catch {
    refuse('expected JSON, such as {"start": "Go"}');
  }
}

/** Reads a page's own messages, from an object or from its JSON. */
export function readMessages(value: unknown): Partial<Messages> {
  const messages = typeof value === 'string' ? parse(value) : value;
  if (!isRecord(messages)) refuse('expected an object');
  const given = Object.entries(messages).filter(([, text]) => text !== undefined);
  for (const [key, text] of given) {
    if (!Object.hasOwn(en, key.replace(/_(zero|one|two|few|many|other)$/, ''))) refuse(`${quote(key)} is no message`);
    if (typeof text !== 'string') refuse(`${key} is ${quote(text)}, expected text`);
  }
  return Object.fromEntries(given) as Partial<Messages>;
}
