export const PERIOD_LENGTHS = ['day', 'week', 'month', 'all'] as const;

/** How a contest divides time. */
export interface Calendar {
  readonly period: (typeof PERIOD_LENGTHS)[number];
  readonly timeZone: string;
}

const DAY = 24 * 60 * 60 * 1000;
/** Making a format takes far longer than using one. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** The date in that time zone, as a `Date` at midnight UTC. */
function localDate(time: number, timeZone: string): Date {
  if (!formats.has(timeZone)) formats.set(timeZone, new Intl.DateTimeFormat('en-US', { timeZone }));
  const [month, day, year] = formats.get(timeZone)!.format(time).split('/').map(Number);
  return new Date(Date.UTC(year, month - 1, day));
}

/** An ISO week begins on Monday, and belongs to the year of its Thursday. */
function isoWeek(date: Date): string {
  const thursday = new Date(date.getTime() + (4 - (date.getUTCDay() || 7)) * DAY);
  const year = thursday.getUTCFullYear();
  const week = Math.floor((thursday.getTime() - Date.UTC(year, 0, 1)) / (7 * DAY)) + 1;
  return `${year}-W${String(week).padStart(2, '0')}`;
}

/** The name of the period that holds this time: `2026-12-29`, `2026-W53`, `2026-12` or `all`. */
export function periodAt({ period, timeZone }: Calendar, time: number): string {
  if (period === 'all') return period;
  const date = localDate(time, timeZone);
  if (period === 'week') return isoWeek(date);
  return date.toISOString().slice(0, period === 'day' ? 'yyyy-mm-dd'.length : 'yyyy-mm'.length);
}

/** When the period that holds this time ends. A search finds it whatever the zone does with its clocks meanwhile. */
export function endOfPeriod(calendar: Calendar, time: number): number | null {
  if (calendar.period === 'all') return null;
  const name = periodAt(calendar, time);
  let [inside, after] = [time, time + 32 * DAY];
  while (after - inside > 1) {
    const middle = Math.floor((inside + after) / 2);
    if (periodAt(calendar, middle) === name) inside = middle;
    else after = middle;
  }
  return after;
}

export function isPeriodName(text: string): boolean {
  return /^(all|\d{4}-(W\d\d|\d\d|\d\d-\d\d))$/.test(text);
}
