import { readObject, readShortText, readText, wholeNumber } from '../../core/formats/values.js';
import { FLAG, setting, THEME, type PageSettings } from '../../store/settings/setting-table.js';
import { readHold, readNext } from './picture/options.js';
import { MAX_SHOWN_ROWS } from './picture/rows.js';
import type { DiagramMessages } from './picture/texts.js';

export const DIAGRAM_SETTINGS = {
  board: setting<string | null>(readText, null),
  marks: setting<string | null>(readText, null),
  hold: setting<string | null>(readHold, null),
  next: setting<string | null>(readNext, null),
  caption: setting<string | null>(readShortText, null),
  page: setting(wholeNumber(1, 30_000), 1),
  rows: setting<number | null>(wholeNumber(1, MAX_SHOWN_ROWS), null),
  mirror: FLAG,
  playable: FLAG,
  theme: THEME,
  messages: setting<Partial<DiagramMessages> | null>(readObject, null),
  /** It is here so that a change is noticed. The language itself may come from an element around the tag. */
  lang: setting(String, ''),
};

export type Settings = PageSettings<typeof DIAGRAM_SETTINGS>['values'];
