import { plainText } from './board-text.js';
import { readShortText, refuse } from './values.js';

const SHORTEST = 5;
const LONGEST = 86_400;
const WITH_UNITS = /^(?:([\d.]+)h(?:ours?|rs?)?)?(?:([\d.]+)m(?:in(?:ute)?s?)?)?(?:([\d.]+)(?:s(?:ec(?:ond)?s?)?)?)?$/;

/** Reads `90`, `90s`, `1.5 min`, `1m 30s` or `1:30` as seconds. */
export function readTimeText(value: unknown): number {
  const text = plainText(readShortText(value)).toLowerCase();
  const isClock = /^\d+(:[0-5]\d){1,2}$/.test(text);
  const parts = isClock ? text.split(':') : WITH_UNITS.exec(text.replace(/(?<!\s)\s*([a-z]+)\s*/g, '$1'))?.slice(1);
  const seconds = parts?.reduce((sum, part = '0') => sum * 60 + Number(part), 0) ?? NaN;
  const isAllowed = seconds >= SHORTEST && seconds <= LONGEST;
  return isAllowed ? Math.round(seconds * 1000) / 1000 : refuse('expected 5 to 86,400 seconds, as 60, 60s, 2m or 1:30');
}
