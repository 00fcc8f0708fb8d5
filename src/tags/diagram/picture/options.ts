// Readers for the options that the element and `renderDiagram` share.
import { readShortText, refuse, type Reader } from '../../../core/formats/values.js';

const pieces =
  (allowed: RegExp, what: string): Reader<string> =>
  (value) => {
    const letters = readShortText(value)
      .normalize('NFKC')
      .replace(/[\s,;]/g, '')
      .toUpperCase();
    return allowed.test(letters) ? letters : refuse(`expected ${what} of IOTSZJL`);
  };
export const readHold = pieces(/^[IOTSZJL]$/, 'one');
export const readNext = pieces(/^[IOTSZJL]+$/, 'letters');
