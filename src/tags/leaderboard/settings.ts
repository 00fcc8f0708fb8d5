import { readText, refuse, requireLength, wholeNumber } from '../../core/formats/values.js';
import { messagesReader } from '../../i18n/messages-reader.js';
import { setting, THEME, type PageSettings } from '../../store/settings/setting-table.js';
import { ENGLISH, type LeaderboardMessages } from './texts.js';

const MAX_TOKEN_LENGTH = 8000;
/** People leave out the `https://`. */
const BARE_HOST = /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/;

const readShortText = (value: unknown): string => readText(requireLength(value));

/** The server's full address, which ends in a slash. */
export function serverAddress(text: string, base: string): string {
  const { origin, pathname } = new URL(BARE_HOST.test(text) ? `https://${text}` : text, base);
  return origin + pathname.replace(/\/?$/, '/');
}

function readServer(value: unknown): string {
  const text = readShortText(value);
  const isWeb = /^https?:/.test(serverAddress(text, 'https://relative.invalid'));
  return isWeb ? text : refuse('expected an http, https or relative address');
}

function readToken(value: unknown): string {
  const token = readText(requireLength(value, MAX_TOKEN_LENGTH)).replace(/^Bearer\s+/i, '');
  return /^[\w.=-]+$/.test(token) ? token : refuse('expected a JWT');
}

const readMessages = messagesReader<LeaderboardMessages>(ENGLISH);

export const LEADERBOARD_SETTINGS = {
  for: setting<string | null>(readShortText, null),
  server: setting<string | null>(readServer, null),
  contest: setting(readShortText, 'default'),
  limit: setting(wholeNumber(1, 100), 10),
  token: setting<string | null>(readToken, null),
  storageKey: setting<string | null>(readShortText, null),
  theme: THEME,
  messages: setting<Partial<LeaderboardMessages> | null>(readMessages, null),
};

export type LeaderboardSettingName = keyof typeof LEADERBOARD_SETTINGS;
export type Settings = PageSettings<typeof LEADERBOARD_SETTINGS>['values'];
