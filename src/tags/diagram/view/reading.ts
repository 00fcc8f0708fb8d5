import { loadFeature } from '../../../browser/loading/registry.js';
import { completePages, readBoardPages, type DiagramPage, type PartialPage } from '../picture/pages.js';
import { isFumen } from '../../../core/formats/pasted-text.js';
import type { OpenFumen } from '../../../core/formats/fumen-setup.js';
import { MAX_PASTED_LENGTH } from '../../../core/formats/board-text.js';
import { messageOf } from '../../../core/formats/values.js';
import { isWikiMarkup } from '../picture/wiki-markup.js';
import { readTracedBoard, withoutTraces } from './markdown.js';

/** The result of reading a diagram's text. */
export interface Reading {
  readonly text: string;
  /** None if there is an error, or if the fumen reader is still to come. */
  readonly pages: readonly DiagramPage[];
  readonly error?: string;
}

let fumenCode: { openFumen(text: string): OpenFumen } | undefined;

/** Gives whether it arrived. */
export async function loadFumenReader(): Promise<boolean> {
  fumenCode ??= await loadFeature<typeof fumenCode>('fumen', () => import('../../../ui/fumen.js')).catch(
    () => undefined,
  );
  return !!fumenCode;
}

export const needsFumenReader = ({ pages, error }: Reading): boolean => !pages.length && !error;

export const warn = (message: string): void => console.warn(`<tetris-diagram>: ${message}`);

function pagesOf(traced: string): PartialPage[] {
  const text = withoutTraces(traced);
  // The wiki's cells lie between bars, so Markdown cannot change their number.
  const mayHaveLostCells = text !== traced && text.length <= MAX_PASTED_LENGTH && !isWikiMarkup(text);
  if (isFumen(text)) return fumenCode?.openFumen(text).withPieces() ?? [];
  return mayHaveLostCells ? readTracedBoard(traced) : readBoardPages(text, warn);
}

export function read(text: string): Reading {
  try {
    return { text, pages: completePages(pagesOf(text)) };
  } catch (error) {
    return { text, pages: [], error: messageOf(error) };
  }
}
