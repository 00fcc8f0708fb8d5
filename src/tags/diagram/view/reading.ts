import { loadFeature } from '../../../browser/loading/registry.js';
import { warn } from '../../../ui/plain/warnings.js';
import { completePages, readPagesWith, type DiagramPage, type PartialPage } from '../picture/pages.js';
import { isFumen } from '../../../core/formats/pasted-text.js';
import type { PlayablePage } from '../../../core/formats/fumen-setup.js';
import { MAX_PASTED_LENGTH } from '../../../core/formats/board-text.js';
import { messageOf } from '../../../core/formats/values.js';
import type { AnnotationCode } from '../annotations/annotations.js';
import type { Notes } from '../annotations/annotate.js';
import { isWikiMarkup } from '../picture/wiki-markup.js';
import { withoutTraces } from './traces.js';

/** The code that loads only for a diagram that needs it. */
interface Extras {
  'fumen reader'?: { readPlayablePages(text: string): PlayablePage[] };
  annotations?: AnnotationCode;
}

/** The result of reading a diagram's text and its annotations. */
export interface Reading {
  /** It is empty if there is an error, or if code is missing. */
  readonly pages: readonly DiagramPage[];
  readonly error?: string;
  /** What must load before the text can be read. */
  readonly missing?: keyof Extras;
  /** It is there once any diagram has needed it. */
  readonly annotations?: AnnotationCode;
}

const extras: Extras = {};

/** Gives whether it arrived. */
export async function loadExtra(name: keyof Extras): Promise<boolean> {
  try {
    if (name === 'fumen reader') extras[name] = await loadFeature('fumen', () => import('../../../ui/fumen.js'));
    else extras[name] = await loadFeature('diagram annotations', () => import('../annotations/annotations.js'));
    return true;
  } catch {
    return false;
  }
}

/** Reads board text or wiki markup. `text` is `traced` without its traces. */
function pagesOf(traced: string, text: string): PartialPage[] {
  const { annotations } = extras;
  // The wiki's cells lie between bars, so Markdown cannot change their number.
  const mayHaveLostCells = text !== traced && text.length <= MAX_PASTED_LENGTH && !isWikiMarkup(text);
  return mayHaveLostCells
    ? annotations!.readTracedBoard(traced, readPagesWith)
    : readPagesWith(text, (markup) =>
        annotations!.readWikiMarkup(markup, (message) => warn('tetris-diagram', message)),
      );
}

/** `traced` is the diagram's text with the traces that `ownText` leaves in it. */
export function read(traced: string, notes: Notes & { readonly mirror: boolean }): Reading {
  const text = withoutTraces(traced);
  const { annotations, 'fumen reader': reader } = extras;
  if (isFumen(text) && !reader) return { pages: [], missing: 'fumen reader' };
  try {
    const fumen = isFumen(text) && reader!.readPlayablePages(text);
    const isAnnotated = fumen
      ? fumen.some((page) => page.isQuiz || page.garbage || page.classicColors)
      : text !== traced || isWikiMarkup(text);
    if (!annotations && (isAnnotated || notes.marks || notes.hold || notes.next || notes.mirror))
      return { pages: [], missing: 'annotations' };
    const pages = completePages(fumen || pagesOf(traced, text));
    return { pages: annotations?.annotate(pages, notes) ?? pages, annotations };
  } catch (error) {
    return { pages: [], error: messageOf(error) };
  }
}
