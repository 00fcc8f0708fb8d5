import { readShortText } from '../../core/formats/values.js';
import { messagesReader } from '../../i18n/messages-reader.js';
import { setting, THEME, type PageSettings } from '../../store/settings/setting-table.js';
import { ENGLISH, type EditorMessages } from './texts.js';

/** The draft reads these itself, because what is allowed in one depends on the others. */
const PART_OF_DRAFT = setting<unknown>((value) => value, null);

export const EDITOR_SETTINGS = {
  board: PART_OF_DRAFT,
  marks: PART_OF_DRAFT,
  hold: PART_OF_DRAFT,
  queue: PART_OF_DRAFT,
  goal: PART_OF_DRAFT,
  columns: PART_OF_DRAFT,
  caption: PART_OF_DRAFT,
  value: PART_OF_DRAFT,
  rules: setting<string | null>((value) => readShortText(value).toLowerCase(), null),
  theme: THEME,
  messages: setting<Partial<EditorMessages> | null>(messagesReader(ENGLISH), null),
  /** It is here so that a change is noticed. The language itself may come from an element around the tag. */
  lang: setting(String, ''),
};

export type EditorSettingName = Exclude<keyof typeof EDITOR_SETTINGS, 'lang'>;
export type Settings = PageSettings<typeof EDITOR_SETTINGS>['values'];
