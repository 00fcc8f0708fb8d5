import type { Goal } from '../modes/goal.js';
import { plainText, readBoardText, readPasted, type Fit } from './board-text.js';
import { messageOf, readShortText, refuse } from './values.js';

const MAX_PARTS = 20;
const JOINT = /(?<!\S)(then|or)(?!\S)/i;
const THOUSANDS_MARK = /(?<=\d)[,.' ](?=\d{3}\b)/g;
const SPIN_SIZES = ['zero', 'single', 'double', 'triple'];

/** Each kind of goal as people write it, in small letters and without gaps, and the goal that it is. */
const SPELLINGS: [RegExp, string][] = [
  [/^(?:clear)?(?:lines?([1-9]\d{0,3})|([1-9]\d{0,3})lines?)$/, 'lines:$1$2'],
  [/^(?:(?:score|points?)([1-9]\d{0,8})(?:points?)?|([1-9]\d{0,8})points?)$/, 'score:$1$2'],
  [/^(?:garbage([1-9]\d{0,3})|([1-9]\d{0,3})garbage(?:rows?|lines?)?)$/, 'garbage:$1$2'],
  [/^t(?:spin|s)([0-3])$/, 't-spin:$1'],
  [/^(?:(?:perfect|all)clear|pc)$/, 'perfect-clear'],
];

function readSimpleGoal(value: string, fit: Fit): Goal {
  const [, shape] = /^shape\s*[:=]?(.*)/is.exec(readPasted(value)) ?? [];
  if (shape !== undefined) return `shape:${readBoardText(shape, fit) ?? refuse('the shape has no cells')}`;

  const text = plainText(readShortText(value)).toLowerCase().replace(THOUSANDS_MARK, '');
  const compact = text
    .replace(/[\s\p{Pd}_:=]/gu, '')
    .replace(
      /^ts(?:pin)?([a-z]{4,}|[zsdt])$/,
      (_, size: string) => `ts${SPIN_SIZES.findIndex((name) => name.startsWith(size))}`,
    );
  // Without its gaps, a negative number or a pair of numbers would pass for another number.
  const hasOddNumber = /(^|[\s:=])-\d|\d\D+\d/.test(text);
  const spelling = SPELLINGS.find(([pattern]) => pattern.test(compact));
  if (!spelling || hasOddNumber)
    refuse(
      'expected lines:1 to lines:9999, garbage:1 to garbage:9999, score:1 to score:999999999, t-spin:0 to t-spin:3, shape:ROWS, or perfect-clear',
    );
  return compact.replace(...spelling) as Goal;
}

/** Returns the goal in one spelling, with ` then ` and ` or ` between its parts. */
export function readGoalText(value: unknown, fit: Fit): Goal {
  const words = readPasted(value).split(JOINT);
  if (words.length > 2 * MAX_PARTS) refuse(`it has more than the limit of ${MAX_PARTS} parts`);
  const read = (word: string, index: number): string => {
    try {
      // People write "A, then B".
      return index % 2
        ? word.toLowerCase()
        : readSimpleGoal(words[index + 1] ? word.trim().replace(/,$/, '') : word, fit);
    } catch (error) {
      refuse((words.length > 1 ? `in part ${index / 2 + 1}, ` : '') + messageOf(error));
    }
  };
  return words.map(read).join(' ') as Goal;
}
