import { serverUrl } from '../../browser/server-url.js';
import { readShortText, readText, refuse, requireLength, wholeNumber } from '../../core/formats/values.js';
import { messagesReader } from '../../i18n/messages-reader.js';
import { setting, THEME, type PageSettings } from '../../store/settings/setting-table.js';
import { ENGLISH, type LeaderboardMessages } from './texts.js';

const MAX_TOKEN_LENGTH = 8000;

function readServer(value: unknown): string {
  const text = readShortText(value);
  const isWeb = /^https?:/.test(serverUrl(text, 'https://relative.invalid'));
  return isWeb ? text : refuse('expected an http, https or relative address');
}

function readToken(value: unknown): string {
  const token = readText(requireLength(value, MAX_TOKEN_LENGTH)).replace(/^Bearer\s+/i, '');
  return /^[\w.=-]+$/.test(token) ? token : refuse('expected a JWT');
}

export const LEADERBOARD_SETTINGS = {
  for: setting<string | null>(readShortText, null),
  server: setting<string | null>(readServer, null),
  contest: setting(readShortText, 'default'),
  limit: setting(wholeNumber(1, 100), 10),
  token: setting<string | null>(readToken, null),
  storageKey: setting<string | null>(readShortText, null),
  theme: THEME,
  messages: setting<Partial<LeaderboardMessages> | null>(messagesReader(ENGLISH), null),
};

export type LeaderboardSettingName = keyof typeof LEADERBOARD_SETTINGS;
export type Page = PageSettings<typeof LEADERBOARD_SETTINGS>;
export type Settings = Page['values'];
