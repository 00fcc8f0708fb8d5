import type { DiagramPage } from '../picture/pages.js';
import { describeCells, type DiagramMessages, type Say } from '../picture/texts.js';
import { marksInView, MOST_PIECES_SHOWN, shownQueue } from './annotate.js';
import { annotationTexts } from './texts.js';

const MARK_NAMES: Partial<Record<string, keyof DiagramMessages>> = { x: 'cross', '*': 'ring', '-': 'marked' };

/** The sentences that follow those of `describePage`, with a space before each. */
export function describeAnnotations(page: DiagramPage, sayAny: Say): string {
  const english: Partial<DiagramMessages> = annotationTexts;
  const say: Say = (key, values) => sayAny(key, values, english[key]);
  const { garbage, hold } = page;
  const name = (mark: string): string => (/\d/.test(mark) ? mark : say(MARK_NAMES[mark] ?? 'ghost', { piece: mark }));
  const marks = marksInView(page).flatMap((row, y) =>
    [...row.matchAll(/([^.])\1*/g)].map(({ 0: run, index }) => {
      const columns = run.length > 1 ? `${index + 1}–${index + run.length}` : index + 1;
      return say('mark', { row: y + 1, columns, mark: name(run[0]) });
    }),
  );
  const queue = shownQueue(page);
  const pieces = [...queue.slice(0, MOST_PIECES_SHOWN)].join(', ') + (queue[MOST_PIECES_SHOWN] ? ', …' : '');
  const sentences = [
    garbage && say('garbage', { cells: describeCells(garbage, say) }),
    ...marks,
    hold && say('hold', { pieces: hold }),
    queue && say('queue', { pieces }),
  ];
  return sentences.map((sentence) => (sentence ? ` ${sentence}` : '')).join('');
}
