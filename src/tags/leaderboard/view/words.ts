import { formatTime } from '../../../i18n/format-time.js';
import { translationOf, Translator } from '../../../ui/plain/translator.js';
import type { ContestFacts, Failure } from '../client.js';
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

/** The leaderboard's texts, figures and dates. The texts are English until the translation has arrived. */
export class Words extends Translator<LeaderboardMessages> {
  constructor(locale: string, own: Partial<LeaderboardMessages> | null) {
    super(locale, { ...ENGLISH, ...translationOf<LeaderboardMessages>('leaderboard', locale), ...own });
  }

  failure({ code, message }: Failure): string {
    return this.get(FAILURE_MESSAGES[code] ?? 'fault', { cause: message });
  }

  /** The figure by which the contest ranks a game. */
  result({ score, time }: { score: number; time?: number }, facts: ContestFacts | null): string {
    return facts?.rankedBy === 'time' && time !== undefined ? formatTime(time, 2) : this.number(score);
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
