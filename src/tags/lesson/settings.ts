import { readShortText, wholeNumber } from '../../core/formats/values.js';
import { messagesReader } from '../../i18n/messages-reader.js';
import { setting, THEME, type PageSettings } from '../../store/settings/setting-table.js';
import { ENGLISH, type LessonMessages } from './texts.js';

const MAX_STEP = 10_000;

export const LESSON_SETTINGS = {
  step: setting<number | null>(wholeNumber(1, MAX_STEP), null),
  storageKey: setting<string | null>(readShortText, null),
  theme: THEME,
  messages: setting<Partial<LessonMessages> | null>(messagesReader(ENGLISH), null),
};

export type LessonSettingName = keyof typeof LESSON_SETTINGS;
export type Settings = PageSettings<typeof LESSON_SETTINGS>['values'];
