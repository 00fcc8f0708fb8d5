import { loadFeature } from '../../../browser/loading/registry.js';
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

let fumenCode: { openFumen(text: string): OpenFumen } | undefined;

/** Gives whether it arrived. */
export async function loadFumenReader(): Promise<boolean> {
  fumenCode ??= await loadFeature<typeof fumenCode>('fumen', () => import('../../../ui/fumen.js')).catch(
    () => undefined,
  );
  return !!fumenCode;
}

export const needsFumenReader = ({ pages, error }: Reading): boolean => !pages.length && !error;

export function read(text: string): Reading {
  try {
    const pages = isFumen(text) ? (fumenCode?.openFumen(text).withPieces() ?? []) : readBoardPages(text);
    return { text, pages: completePages(pages) };
  } catch (error) {
    return { text, pages: [], error: messageOf(error) };
  }
}
