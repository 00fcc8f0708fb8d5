// The texts that the editor copies out.
import { renderDiagram, type DiagramOptions } from '../../diagram/picture/render-diagram.js';
import { isWikiMarkup } from '../../diagram/picture/wiki-markup.js';
import { splicePages } from '../model/draft-edits.js';
import type { Attributes, Draft } from '../model/draft.js';
import { EMPTY } from '../model/grid.js';
import { writeBoard, writeBoardWithWidth } from './board.js';
import { textOf } from './fields.js';
import { fumenOf, quizOf } from './fumen.js';
import { puzzleOptionsOf } from './game-options.js';
import { escapeMarkup, writeTag } from './markup.js';

/** What a draft may have that a format cannot hold. Each is also the key of its name in the messages. */
export type Part = 'marks' | 'hold' | 'queue' | 'goal' | 'caption' | 'otherPages';

export interface Copy {
  readonly text: string;
  readonly leftOut: readonly Part[];
  /** What it leaves out of a pasted tag: the names of attributes, and the start of the content. */
  readonly lostExtras: readonly string[];
}

/** Those of the `parts` that the draft has. */
function present(draft: Draft, ...parts: (Part | false)[]): Part[] {
  const has = (part: Part): boolean => (part === 'otherPages' ? draft.pages.length > 1 : !!textOf(draft, part));
  return parts.filter((part): part is Part => part && has(part));
}

function lostExtras({ extras, lostContent }: Draft, written: Draft['extras'] = {}): string[] {
  const missing = (pasted: Attributes = {}, kept: Attributes = {}): string[] =>
    Object.keys(pasted).filter((name) => pasted[name] !== kept[name]);
  return [...missing(extras.diagram, written.diagram), ...missing(extras.game, written.game), lostContent].filter(
    Boolean,
  );
}

/** A picture cannot show a pattern, a bomb or an odd piece. */
const drawable = (pieces: string): string => (/^[IOTSZJL]+$/.test(pieces) ? pieces : '');

export function copyDiagram(draft: Draft): Copy {
  const [hold, next] = [draft.hold, draft.queue].map(drawable);
  const board = writeBoardWithWidth(draft);
  const { diagram } = draft.extras;
  return {
    text: writeTag('diagram', { board, marks: textOf(draft, 'marks'), hold, next, caption: draft.caption }, diagram),
    leftOut: present(draft, !hold && 'hold', !next && 'queue', 'goal'),
    lostExtras: lostExtras(draft, { diagram }),
  };
}

export function copyPuzzle(draft: Draft, rules: string): Copy {
  const options = puzzleOptionsOf(draft, rules);
  const whole = writeBoard(draft);
  // A game reads a fumen, but no wiki markup.
  const isCut = isWikiMarkup(whole);
  const own = { ...options, board: isCut ? options.board : whole, hold: draft.hold, queue: draft.queue };
  const { game } = draft.extras;
  return {
    text: writeTag('game', own, game),
    leftOut: present(draft, isCut && 'otherPages', 'marks', 'caption'),
    lostExtras: lostExtras(draft, { game: { ...game, ...own } }),
  };
}

/** The hold and the queue become a quiz, if the first page has no comment of its own. */
export function copyFumen(draft: Draft): Copy {
  const [first] = draft.pages;
  const quiz = quizOf(draft);
  const comment = first.comment || quiz;
  const lacksPieces = !quiz || !comment.startsWith(quiz);
  const text = fumenOf(splicePages(draft, 0, 1, { ...first, comment }));
  const leftOut = present(draft, 'marks', lacksPieces && 'hold', lacksPieces && 'queue', 'goal', 'caption');
  return { text, leftOut, lostExtras: lostExtras(draft) };
}

/** A picture of one page. Its metadata is that page's tag, by which it can be pasted back. */
export function copySvg(draft: Draft, at: number, look: Pick<DiagramOptions, 'theme' | 'lang'>): Copy {
  const page = draft.pages[at];
  const single = { ...draft, pages: [page] };
  const tag = copyDiagram(single);
  const board = page.board.length ? [...page.board] : [EMPTY.repeat(draft.columns)];
  const piece = page.piece && {
    type: page.piece.type,
    cells: page.piece.cells.map(([x, y]): [number, number] => [x, y]),
  };
  const [hold, next] = [draft.hold, draft.queue].map((pieces) => drawable(pieces) || undefined);
  const notes = { marks: textOf(single, 'marks') || undefined, hold, next, caption: draft.caption || undefined };
  const { comment, garbage } = page;
  const svg = renderDiagram(
    { board, piece, comment, garbage, classicColors: draft.classicColors || undefined },
    { ...look, ...notes },
  );
  const text = svg.replace(/<\/svg>$/, () => `<metadata>${escapeMarkup(tag.text)}</metadata></svg>`);
  return { ...tag, text, leftOut: [...present(draft, 'otherPages'), ...tag.leftOut] };
}
