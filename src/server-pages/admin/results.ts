import type { Contest, Entry } from './api.js';

const counted = (count: number, unit: string): string =>
  `${count.toLocaleString('en')} ${unit}${count === 1 ? '' : 's'}`;

function clockTime(ms: number): string {
  const seconds = ((ms % 60_000) / 1000).toFixed(3);
  return `${Math.floor(ms / 60_000)}:${seconds.padStart(6, '0')}`;
}

/** The figure by which the contest ranks an entry. */
export function resultOf({ score, time }: Entry, { rankedBy }: Contest): string {
  return rankedBy === 'time' ? clockTime(time) : counted(score, 'point');
}

/** The entry's other figures. */
export function detailsOf({ score, lines, time }: Entry, { rankedBy }: Contest): string[] {
  return [counted(lines, 'line'), rankedBy === 'time' ? counted(score, 'point') : clockTime(time)];
}

export function dateOf(ms: number): string {
  return new Date(ms).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
