import { isUnset, messageOf, refuse } from '../../core/formats/values.js';
import { isWikiMarkup } from '../diagram/picture/wiki-markup.js';
import { EMPTY_DRAFT, heightOf, isSameDraft, Refusal, type Draft, type Page } from './model/draft.js';
import { splicePages } from './model/draft-edits.js';
import { History } from './model/history.js';
import { writeBoard } from './text/board.js';
import { fieldsIn, withField, type Field, type FieldValues } from './text/fields.js';
import { ENGLISH } from './texts.js';

/** A value from the page that could not be read. */
export interface BadValue {
  readonly field: Field;
  readonly value: unknown;
  readonly error: unknown;
}

export const causeOf = (error: unknown): string => (error instanceof Refusal ? ENGLISH[error.key] : messageOf(error));

/** Joins the author's edits and the page's values in one history. It has no DOM. */
export class Editor {
  readonly history = new History();
  /** Marks or a shape may have been set before the board that they fit, so they are tried again with the next one. */
  #badValues: BadValue[] = [];
  #hasEdits = false;
  /** The last draft that also exists outside the editor, because the page set it or read it, or the author copied it. */
  #saved = EMPTY_DRAFT;
  /** The marks came with a board in wiki markup. As in a diagram, an empty `marks` from the page does not remove them. */
  #hasWikiMarks = false;
  readonly #onEdit: () => void;

  constructor(onEdit: () => void) {
    this.#onEdit = onEdit;
  }

  get draft(): Draft {
    return this.history.draft;
  }

  get page(): Page {
    return this.draft.pages[this.history.page];
  }

  get hasUnsavedEdits(): boolean {
    return !isSameDraft(this.draft, this.#saved);
  }

  markSaved(draft: Draft): void {
    this.#saved = draft;
  }

  /** Takes the page's values, and gives those that are bad. After the author's first edit, this too can be undone. */
  take(given: FieldValues): BadValue[] {
    const isNewSize = 'board' in given || 'columns' in given;
    const retried = this.#badValues.filter(({ field }) => isNewSize && (field === 'marks' || field === 'goal'));
    const values: FieldValues = { ...Object.fromEntries(retried.map(({ field, value }) => [field, value])), ...given };
    const kept = this.#badValues.filter(({ field }) => !(field in values));
    const bad: BadValue[] = [];
    let { draft } = this;
    if (!('board' in given) && this.#hasWikiMarks && isUnset(values.marks)) delete values.marks;
    if ('board' in given) this.#hasWikiMarks = typeof given.board === 'string' && isWikiMarkup(given.board);
    if (!isUnset(values.marks)) this.#hasWikiMarks = false;
    for (const field of fieldsIn(values)) {
      try {
        const changed = withField(draft, field, values[field]);
        // A width must not cut the board that is set with it, since undo could not bring the lost columns back.
        const isCut = field === 'columns' && 'board' in given && changed.columns < draft.columns;
        if (isCut && draft.pages.some(heightOf)) refuse(`Bad columns: the board has ${draft.columns}.`);
        draft = changed;
      } catch (error) {
        bad.push({ field, value: values[field], error });
      }
    }
    // The author's work is still at risk if the page sets only, say, the caption.
    const isReplaced = 'board' in given && !bad.some(({ field }) => field === 'board');
    if (isReplaced || !this.hasUnsavedEdits) this.#saved = draft;
    if (this.#hasEdits) this.history.add(draft);
    else if (!isSameDraft(draft, this.draft)) this.history.begin(draft);
    this.#badValues = [...kept, ...bad];
    return bad.filter(({ field }) => field in given);
  }

  /** Starts again from nothing, as a form's reset does. */
  forget(): void {
    this.#hasEdits = false;
    this.#badValues = [];
    this.#saved = EMPTY_DRAFT;
    this.history.begin(EMPTY_DRAFT);
  }

  /** An edit by the author. It throws, and changes nothing, if `board` could not hold the result. */
  edit(draft: Draft, { group, page }: { group?: object; page?: number } = {}): void {
    writeBoard(draft);
    const isChanged = this.history.add(draft, group);
    if (page !== undefined) this.history.turnTo(page);
    if (isChanged) this.#edited();
  }

  editPage(page: Page, group?: object): void {
    this.edit(splicePages(this.draft, this.history.page, 1, page), { group });
  }

  /** Gives whether there was a step to take. */
  undoOrRedo(way: 'undo' | 'redo'): boolean {
    const hasMoved = this.history[way]();
    if (hasMoved) this.#edited();
    return hasMoved;
  }

  #edited(): void {
    this.#hasEdits = true;
    this.#hasWikiMarks = false;
    this.#badValues = [];
    this.#onEdit();
  }
}
