import { quote, readObject, readText, refuse, requireLength, wholeNumber } from '../../core/formats/values.js';
import { setting, THEME, type PageSettings } from '../../store/settings/setting-table.js';
import { ENGLISH, type LessonMessages } from './texts.js';

const MAX_STEP = 10_000;

function readMessages(value: unknown): Partial<LessonMessages> {
  const given = Object.entries(readObject(value)).filter(([, text]) => text !== undefined);
  for (const [key, text] of given) {
    if (!Object.hasOwn(ENGLISH, key)) refuse(`${quote(key)} is no message`);
    if (typeof text !== 'string') refuse(`${key} is ${quote(text)}, expected text`);
  }
  return Object.fromEntries(given);
}

export const LESSON_SETTINGS = {
  step: setting<number | null>(wholeNumber(1, MAX_STEP), null),
  storageKey: setting<string | null>((value) => readText(requireLength(value)), null),
  theme: THEME,
  messages: setting<Partial<LessonMessages> | null>(readMessages, null),
};

export type LessonSettingName = keyof typeof LESSON_SETTINGS;
export type Settings = PageSettings<typeof LESSON_SETTINGS>['values'];
