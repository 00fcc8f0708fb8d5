import { loadFeature, providedCode } from '../../../browser/loading/registry.js';
import type { ContestFacts, Failure } from '../client.js';
import { languageOf } from '../../../i18n/language-of.js';
import { LANGUAGES } from '../languages.js';
import { ENGLISH, type LeaderboardMessages, type MessageKey } from '../texts.js';

const FAILURE_MESSAGES: Record<string, MessageKey> = {
  offline: 'offline',
  unavailable: 'fault',
  'bad-name': 'badName',
  'barred-name': 'barredName',
  'barred-player': 'barredPlayer',
  'sign-in': 'signInAgain',
  'too-many': 'tooMany',
  'seed-used': 'seedUsed',
  'seed-unknown': 'badGame',
  removed: 'removed',
  'too-large': 'badGame',
  unfinished: 'badGame',
  assisted: 'practice',
  'too-fast': 'tooFast',
  'bad-replay': 'badGame',
  'no-contest': 'noContest',
};
const PRESENT_PERIODS = { day: 'today', week: 'thisWeek', month: 'thisMonth', all: 'allTime' } as const;

const featureOf = (locale: string): string => `leaderboard ${languageOf(locale)}`;

/** Gives `null` if there is nothing to wait for. */
export function loadLanguage(locale: string): Promise<unknown> | null {
  const load = LANGUAGES[languageOf(locale)];
  return load && !providedCode(featureOf(locale)) ? loadFeature(featureOf(locale), load) : null;
}

/** The tag's texts and figures in one language. It is English until the translation has arrived. */
export class Words {
  readonly locale: string;
  readonly #messages: LeaderboardMessages;

  constructor(locale: string, own: Partial<LeaderboardMessages> | null) {
    this.locale = locale;
    this.#messages = { ...ENGLISH, ...providedCode<LeaderboardMessages>(featureOf(locale)), ...own };
  }

  get(key: MessageKey, values: Record<string, string> = {}): string {
    return this.#messages[key].replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
  }

  failure({ code, message }: Failure): string {
    return this.get(FAILURE_MESSAGES[code] ?? 'fault', { cause: message });
  }

  number(value: number): string {
    return value.toLocaleString(this.locale, { numberingSystem: 'latn' });
  }

  /** As on the game's result screen. */
  time(ms: number): string {
    const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');
    return `${Math.floor(ms / 60_000)}:${twoDigits((ms / 1000) % 60)}.${twoDigits((ms % 1000) / 10)}`;
  }

  /** The figure by which the contest ranks a game. */
  result({ score, time }: { score: number; time?: number }, facts: ContestFacts | null): string {
    return facts?.rankedBy === 'time' && time !== undefined ? this.time(time) : this.number(score);
  }

  period(name: string, { period, periods }: ContestFacts): string {
    if (name === periods[0]) return this.get(PRESENT_PERIODS[period]);
    const [, year, week] = /^(\d+)-W0?(\d+)$/.exec(name) ?? [];
    if (week) return this.get('week', { year, week });
    // A period's name is a date in the contest's own time zone, so it must not be moved into the visitor's.
    const date = Date.parse(name);
    if (Number.isNaN(date)) return this.get('allTime');
    const isDay = name.split('-').length === 3;
    const parts = isDay ? ({ month: 'short', day: 'numeric' } as const) : ({ month: 'long' } as const);
    return this.#date(date, { year: 'numeric', ...parts, timeZone: 'UTC' });
  }

  ending(endsAt: number): string {
    const time = this.#date(endsAt, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });
    return this.get('ends', { time });
  }

  #date(date: number, options: Intl.DateTimeFormatOptions): string {
    return new Intl.DateTimeFormat(this.locale, { ...options, calendar: 'gregory', numberingSystem: 'latn' }).format(
      date,
    );
  }
}
