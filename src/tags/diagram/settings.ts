import type { DiagramMessages } from './picture/texts.js';
import {
  isRecord,
  isUnset,
  keyword,
  messageOf,
  quote,
  readText,
  refuse,
  wholeNumber,
} from '../../core/formats/values.js';

export const DEFAULTS = {
  board: null as string | null,
  page: 1,
  rows: null as number | null,
  mirror: false,
  playable: false,
  theme: 'dark',
  messages: null as Partial<DiagramMessages> | null,
};

export type Settings = typeof DEFAULTS;

function readMessages(value: unknown): unknown {
  const messages: unknown = typeof value === 'string' ? JSON.parse(value) : value;
  return isRecord(messages) ? messages : refuse('expected an object');
}

const READERS: Partial<Record<keyof Settings, (value: unknown) => unknown>> = {
  board: readText,
  page: wholeNumber(1, 30_000),
  rows: wholeNumber(1, 44),
  theme: keyword(['dark', 'light', 'auto', 'retro', 'contrast']),
  messages: readMessages,
};

/** A bad value gives a warning, and the default. A setting without a reader is a boolean. */
export function readSetting(name: keyof Settings, value: unknown): unknown {
  const read = READERS[name];
  if (!read) return !/^\s*(false|off|no|0|null|undefined)\s*$/i.test(String(value));
  try {
    if (!isUnset(value)) return read(value);
  } catch (error) {
    console.warn(`<tetris-diagram>: Bad ${name} ${quote(value)}: ${messageOf(error)}.`);
  }
  return DEFAULTS[name];
}
