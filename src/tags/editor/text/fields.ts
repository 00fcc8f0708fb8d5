// A draft as the texts of the tag's properties. Each reader gives a new draft, or throws an error that names the cause.
import { readPasted, type Fit } from '../../../core/formats/board-text.js';
import { readGoalText } from '../../../core/formats/goal-text.js';
import { isPattern } from '../../../core/formats/is-pattern.js';
import { readPattern } from '../../../core/formats/queue-pattern.js';
import { readQueueText } from '../../../core/formats/queue-text.js';
import { blame, isUnset, keyword, refuse, requireLength, wholeNumber } from '../../../core/formats/values.js';
import { readMarks, writeMarks } from '../../diagram/picture/marks.js';
import { PIECE_TYPES } from '../../diagram/picture/pages.js';
import { MAX_COLUMNS, MAX_GAME_ROWS, MIN_COLUMNS } from '../../diagram/picture/rows.js';
import { resize } from '../model/draft-edits.js';
import { EMPTY_DRAFT, heightOf, type Draft } from '../model/draft.js';
import { readBoard, writeBoard, type Board } from './board.js';

/** In the order in which they are read, since marks and a shape must fit the board. */
export const FIELDS = ['board', 'columns', 'marks', 'hold', 'queue', 'goal', 'caption'] as const;

export type Field = (typeof FIELDS)[number];
export type FieldValues = Partial<Record<Field, unknown>>;

const fitOf = ({ columns }: Draft): Fit => ({ columns, rows: MAX_GAME_ROWS, pieceTypes: PIECE_TYPES });

/** The new pages keep the old ones' marks, unless they bring their own. */
function withBoard(draft: Draft, { columns, pages, classicColors }: Board): Draft {
  const old = resize(draft, columns);
  const hasMarks = pages.some(({ marks }) => marks.length);
  return {
    ...old,
    classicColors,
    pages: hasMarks ? pages : pages.map((page, at) => ({ ...page, marks: old.pages[at]?.marks ?? [] })),
  };
}

function withMarks(draft: Draft, text: string): Draft {
  const marks = readMarks(text, draft.columns);
  const { length } = draft.pages;
  if (marks.length > length) refuse(`Bad marks: they are for ${marks.length} pages, and the board has ${length}.`);
  return { ...draft, pages: draft.pages.map((page, at) => ({ ...page, marks: marks[at] ?? [] })) };
}

/** Empty text means the usual width for an empty draft, and leaves any other draft as it is. */
function withColumns(draft: Draft, text: string): Draft {
  if (text)
    return resize(
      draft,
      blame('columns', () => wholeNumber(MIN_COLUMNS, MAX_COLUMNS)(text)),
    );
  return draft.pages.some(heightOf) ? draft : resize(draft, EMPTY_DRAFT.columns);
}

function readQueue(text: string): string {
  const plain = text.normalize('NFKC');
  if (!isPattern(plain)) return readQueueText(text, PIECE_TYPES) ?? '';
  readPattern(text, PIECE_TYPES);
  return plain.toUpperCase().replaceAll('P', 'p').replace(/\s+/g, ' ');
}

const READERS: Record<Field, (draft: Draft, text: string) => Draft> = {
  board: (draft, text) => withBoard(draft, text ? readBoard(text) : { ...EMPTY_DRAFT, columns: draft.columns }),
  columns: withColumns,
  marks: withMarks,
  hold: (draft, text) => ({ ...draft, hold: text && blame('hold', () => keyword([...PIECE_TYPES])(text)) }),
  queue: (draft, text) => ({ ...draft, queue: blame('queue', () => readQueue(requireLength(text, 10_000))) }),
  goal: (draft, text) => ({ ...draft, goal: text && blame('goal', () => readGoalText(text, fitOf(draft))) }),
  caption: (draft, text) => ({ ...draft, caption: blame('caption', () => requireLength(text)) }),
};

export function textOf(draft: Draft, field: Field): string {
  if (field === 'board') return writeBoard(draft);
  return field === 'marks' ? writeMarks(draft.pages.map(({ marks }) => marks)) : String(draft[field]);
}

/** The text that the draft already has changes nothing, so a host may hand back whatever it has read. */
export function withField(draft: Draft, field: Field, value: unknown): Draft {
  const text = isUnset(value) ? '' : blame(field, () => readPasted(value));
  if (text === textOf(draft, field)) return draft;
  const changed = READERS[field](draft, text);
  // This refuses what no text could hold.
  writeBoard(changed);
  return changed;
}

/** The given fields, in the order to apply them. Empty marks come before the board, which may bring marks of its own. */
export function fieldsIn(values: FieldValues): Field[] {
  const fields = FIELDS.filter((field) => field in values);
  return fields.includes('marks') && isUnset(values.marks) ? [...new Set<Field>(['marks', ...fields])] : fields;
}

export function withFields(draft: Draft, values: FieldValues): Draft {
  return fieldsIn(values).reduce((made, field) => withField(made, field, values[field]), draft);
}
