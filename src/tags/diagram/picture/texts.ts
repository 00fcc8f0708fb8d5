// A diagram's own few texts. It cannot use the game's, which are many times its size.
import { fillIn, type Values } from '../../../i18n/fill-in.js';
import type { annotationTexts } from '../annotations/texts.js';
import { cellsInView, isFull, type DiagramPage } from './pages.js';

export const en = {
  diagram: 'Tetris diagram',
  previous: 'Previous page',
  next: 'Next page',
  page: 'Page {page} of {pages}',
  play: 'Play from here',
  back: 'Back to the diagram',
  loading: 'Loading…',
  row: 'Row {row}: {cells}.',
  fullRow: 'Row {row}, full: {cells}.',
  piece: '{piece} piece in columns {columns}, rows {rows}.',
  emptyWell: 'The well is empty.',
  empty: 'empty',
  grey: 'grey',
  marked: 'marked',
  // The cause of an error is only known in English. Other languages show a general sentence instead.
  error: '{cause}',
  loadFailed: '{cause}',
};

/** The texts of a diagram. It fills in the words in braces. */
export type DiagramMessages = Record<keyof typeof en | keyof typeof annotationTexts, string>;

const CELL_NAMES: Partial<Record<string, keyof DiagramMessages>> = { '.': 'empty', X: 'grey' };

/** `english` is for the texts of annotations, which `en` does not hold. */
export type Say = (key: keyof DiagramMessages, values?: Values, english?: string) => string;

/** The page's own messages win over those of its language. */
export function sayIn(messages: Partial<DiagramMessages> = en, own?: Partial<DiagramMessages> | null): Say {
  return (key, values, english) => fillIn(String(own?.[key] ?? messages[key] ?? english), values);
}

export function describeCells(row: string, say: Say): string {
  const name = (kind: string): string => (CELL_NAMES[kind] ? say(CELL_NAMES[kind]) : kind);
  return row
    .match(/(.)\1*/g)!
    .map((run) => `${run.length} ${name(run[0])}`)
    .join(', ');
}

/** The page in words, as people count: from 1 at the bottom left. */
export function describePage(page: DiagramPage, say: Say): string {
  const { piece } = page;
  const sentences = cellsInView(page).flatMap((row, y) => {
    if (row.every((kind) => kind === '.')) return [];
    const cells = describeCells(row.join(''), say);
    return say(isFull(row) ? 'fullRow' : 'row', { row: y + 1, cells });
  });
  if (piece) {
    const span = (axis: number): string => {
      const places = piece.cells.map((cell) => cell[axis] + 1);
      return [...new Set([Math.min(...places), Math.max(...places)])].join('–');
    };
    sentences.unshift(say('piece', { piece: piece.type, columns: span(0), rows: span(1) }));
  }
  return `${say('diagram')}. ${sentences.join(' ') || say('emptyWell')}`;
}
