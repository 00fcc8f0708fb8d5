import { refuse } from '../../../core/formats/values.js';
import { readMarks } from '../picture/marks.js';
import type { DiagramPage } from '../picture/pages.js';
import { MAX_SHOWN_ROWS } from '../picture/rows.js';

/** The queue is drawn in columns of one bag each, and each piece takes the height of a row. */
export const PIECES_IN_COLUMN = 7;
export const MOST_PIECES_SHOWN = 2 * PIECES_IN_COLUMN;

/** What an author adds to a board. `hold` and `next` have been checked. */
export interface Notes {
  readonly marks?: string | null;
  readonly hold?: string | null;
  readonly next?: string | null;
}

export const shownQueue = ({ isQuiz, next }: DiagramPage): string => (isQuiz ? next : '');

/** Joins two sets of marks, lined up at their bottom rows. Where both have a mark, that of `upper` is kept. */
function layOver(lower: readonly string[], upper: readonly string[]): string[] {
  const taller = lower.length > upper.length ? lower : upper;
  return taller.map((_, index, { length }) => {
    const [under, over] = [lower.at(index - length), upper.at(index - length)];
    return under && over ? over.replace(/\./g, (_, x: number) => under[x]) : (over ?? under)!;
  });
}

/** Gives the pages the author's notes, and room for them. Bad marks throw an error that names the place. */
export function annotate(plain: readonly DiagramPage[], { marks, hold, next }: Notes): DiagramPage[] {
  const widths = plain.map(({ columns }) => columns);
  const overlays = readMarks(marks ?? '', widths);
  if (overlays.length > plain.length) {
    refuse(`Bad marks: they go on to page ${overlays.length}, but the last page is ${plain.length}.`);
  }
  const pages = plain.map((page, index) => ({
    ...page,
    overlay: layOver(page.overlay ?? [], overlays[index] ?? []),
    hold: hold ?? page.hold,
    next: next ?? page.next,
    isQuiz: !!next || page.isQuiz,
  }));
  const most = (count: (page: (typeof pages)[0]) => number): number =>
    pages.reduce((found, page) => Math.max(found, count(page)), 0);
  const sides = {
    hasHold: pages.some((page) => page.hold),
    next: Math.min(
      most((page) => shownQueue(page).length),
      MOST_PIECES_SHOWN,
    ),
  };
  const needed = most((page) => Math.max(page.rows, page.overlay.length + 1));
  const rows = Math.min(MAX_SHOWN_ROWS, Math.max(needed, Math.min(sides.next, PIECES_IN_COLUMN) + 1));
  return pages.map((page) => ({ ...page, rows, sides }));
}

/** The rows of marks that are in view, from the bottom up. */
export const marksInView = ({ overlay = [], rows }: DiagramPage): string[] => overlay.slice(-rows).reverse();
