import { make } from '../../../browser/dom.js';
import { wholeNumber, blame } from '../../../core/formats/values.js';
import { setText } from '../../../ui/plain/nodes.js';
import { MAX_COLUMNS, MAX_GAME_ROWS, MIN_COLUMNS } from '../../diagram/picture/rows.js';
import { splicePages } from '../model/draft-edits.js';
import { type Page } from '../model/draft.js';
import { pageAfter } from '../model/page-edits.js';
import type { Context, Section } from './context.js';
import { makeNamedButton, Notice, setEnabled } from './controls.js';
import { Field, propertyField } from './field.js';
import { ICONS } from './icons.js';
import type { Well } from './well.js';

/** An upright I must fit. */
const MIN_ROWS = 4;

/** The section that turns, adds and removes pages, with the fields for the comment, the caption and the size. */
export class Pages implements Section {
  readonly element: HTMLElement;
  readonly fields: Record<'comment' | 'caption' | 'columns' | 'rows', Field>;
  readonly #context: Context;
  readonly #notice: Notice;
  readonly #count = make('span', { role: 'status' });
  readonly #previous = makeNamedButton('previous', () => this.#turnBy(-1), ICONS.previous);
  readonly #next = makeNamedButton('next', () => this.#turnBy(1), ICONS.next);
  readonly #remove = makeNamedButton('removePage', () => this.#removePage());
  #shown = 0;

  constructor(context: Context, well: Well) {
    const { editor } = context;
    this.#context = context;
    this.#notice = new Notice(context);
    this.fields = {
      comment: new Field(context, 'comment', {
        tag: 'textarea',
        attributes: { rows: 2, dir: 'auto' },
        read: () => editor.page.comment,
        write: (comment, group) => editor.editPage({ ...editor.page, comment }, group),
      }),
      caption: propertyField(context, 'caption', { dir: 'auto' }),
      columns: propertyField(context, 'columns', { type: 'number', min: MIN_COLUMNS, max: MAX_COLUMNS }),
      rows: new Field(context, 'rows', {
        attributes: { type: 'number', min: MIN_ROWS, max: MAX_GAME_ROWS },
        waitsForChange: true,
        read: () => String(well.rows),
        write: (text) => (well.rows = blame('rows', () => wholeNumber(MIN_ROWS, MAX_GAME_ROWS)(text))),
      }),
    };
    const { comment, caption, columns, rows } = this.fields;
    const add = makeNamedButton('addPage', () => this.#addPage(pageAfter(editor.page, editor.draft.columns)));
    const copy = makeNamedButton('copyPage', () => this.#addPage(editor.page));
    this.element = make(
      'div',
      { class: 'section' },
      make('div', { class: 'pager' }, this.#previous, this.#count, this.#next),
      make('div', { class: 'row' }, add, copy, this.#remove),
      this.#notice.element,
      comment.label,
      comment.notice.element,
      make('div', { class: 'row' }, caption.label, columns.label, rows.label),
      ...[caption, columns, rows].map(({ notice }) => notice.element),
    );
  }

  render(): void {
    const { editor, words } = this.#context;
    const { page } = editor.history;
    const { length } = editor.draft.pages;
    setText(this.#count, words.get('page', { page: page + 1, pages: length }));
    setEnabled(this.#previous, page > 0);
    setEnabled(this.#next, page < length - 1);
    setEnabled(this.#remove, length > 1);
    // A comment that was refused belongs to the page on which it was typed.
    if (this.#shown !== (this.#shown = page)) this.fields.comment.reset();
    for (const field of Object.values(this.fields)) field.render();
  }

  #turnBy(step: number): void {
    const { history } = this.#context.editor;
    this.#notice.attempt(() => history.turnTo(history.page + step));
  }

  #addPage(added: Page): void {
    const { editor } = this.#context;
    const page = editor.history.page + 1;
    this.#notice.attempt(() => editor.edit(splicePages(editor.draft, page, 0, added), { page }));
  }

  #removePage(): void {
    const { editor } = this.#context;
    this.#notice.attempt(() => editor.edit(splicePages(editor.draft, editor.history.page, 1)));
  }
}
