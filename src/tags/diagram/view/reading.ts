import { importChunk } from '../../../browser/loading/import-chunk.js';
import { completePages, readBoardPages, type DiagramPage } from '../picture/pages.js';
import { isFumen } from '../../../core/formats/pasted-text.js';
import type { OpenFumen } from '../../../core/formats/fumen-setup.js';
import { messageOf } from '../../../core/formats/values.js';

/** The result of reading a diagram's text. */
export interface Reading {
  readonly text: string;
  /** None if there is an error, or if the fumen reader is still to come. */
  readonly pages: readonly DiagramPage[];
  readonly error?: string;
}

let openFumen: ((text: string) => OpenFumen) | undefined;
let fetching: Promise<boolean> | undefined;

/** Gives whether it arrived. All the diagrams of a page share one request. */
export function loadFumenReader(): Promise<boolean> {
  return (fetching ??= importChunk(() => import('../../../core/formats/fumen-setup.js')).then(
    (code) => !!(openFumen = code.openFumen),
    () => !!(fetching = undefined),
  ));
}

export const needsFumenReader = ({ pages, error }: Reading): boolean => !pages.length && !error;

export function read(text: string): Reading {
  try {
    const pages = isFumen(text) ? (openFumen?.(text).withPieces() ?? []) : readBoardPages(text);
    return { text, pages: completePages(pages) };
  } catch (error) {
    return { text, pages: [], error: messageOf(error) };
  }
}
