import { copyText } from '../../../browser/clipboard.js';
import { make } from '../../../browser/dom.js';
import type { Draft } from '../model/draft.js';
import { copyDiagram, copyFumen, copyPuzzle, copySvg, type Copy } from '../text/copies.js';
import { paste } from '../text/paste.js';
import type { Context, Section } from './context.js';
import { makeNamedButton, makeLabel, Notice } from './controls.js';
import { CODE } from './field.js';

/** The section that copies the draft out as text, and loads pasted text. */
export class Transfer implements Section {
  readonly element: HTMLElement;
  readonly #context: Context;
  readonly #source = make('textarea', { ...CODE, part: 'field', rows: 1 }) as HTMLTextAreaElement;
  readonly #output = make('textarea', { ...CODE, part: 'field', rows: 3, readonly: '' }) as HTMLTextAreaElement;
  readonly #outputLabel = makeLabel('copiedText', this.#output);
  readonly #copyNotice: Notice;
  readonly #pasteNotice: Notice;
  /** The draft that the output and the notices are about. */
  #draft?: Draft;
  /** Notes that the text in the output has reached the clipboard. */
  #onCopied?: () => void;

  constructor(context: Context) {
    const { editor, settings } = context;
    this.#context = context;
    this.#copyNotice = new Notice(context);
    this.#pasteNotice = new Notice(context);
    const copies = [
      makeNamedButton('diagramTag', () => this.#copy(copyDiagram)),
      makeNamedButton('puzzleTag', () => this.#copy((draft) => copyPuzzle(draft, settings.rules ?? ''))),
      makeNamedButton('fumen', () => this.#copy(copyFumen)),
      makeNamedButton('svg', () => {
        const look = { theme: settings.theme === 'auto' ? undefined : settings.theme, lang: context.words.locale };
        return this.#copy((draft) => copySvg(draft, editor.history.page, look));
      }),
    ];
    const load = makeNamedButton('load', () => this.#loadSource());
    this.#output.addEventListener('copy', () => this.#onCopied?.());
    // Pasted text needs no press of the button.
    this.#source.addEventListener('input', (event) => {
      if ((event as InputEvent).inputType === 'insertFromPaste') this.#loadSource();
    });
    this.element = make(
      'div',
      { class: 'section' },
      make('span', { class: 'heading', id: 'copy', 'data-text': 'copy' }),
      make('div', { class: 'row copies', role: 'group', 'aria-labelledby': 'copy' }, ...copies),
      this.#copyNotice.element,
      this.#outputLabel,
      make('div', { class: 'row' }, makeLabel('paste', this.#source), load),
      this.#pasteNotice.element,
    );
  }

  render(): void {
    if (this.#draft === (this.#draft = this.#context.editor.draft)) return;
    this.#outputLabel.hidden = true;
    this.#copyNotice.show('');
    this.#pasteNotice.show('');
  }

  /** Gives whether the text was good. */
  load(text: string, notice: Notice): boolean {
    const { editor } = this.#context;
    const isLoaded = notice.attempt(() => editor.edit(paste(editor.draft, text), { page: 0 }));
    if (isLoaded) notice.show(this.#context.words.get('loaded'));
    return isLoaded;
  }

  /** Shows text that the page set and that could not be read, so that it can be mended. */
  showBad(text: string): void {
    this.#source.value = text;
  }

  #loadSource(): void {
    if (this.load(this.#source.value, this.#pasteNotice)) this.#source.value = '';
  }

  async #copy(write: (draft: Draft) => Copy): Promise<void> {
    const { editor, words } = this.#context;
    let copy: Copy;
    try {
      copy = write(editor.draft);
    } catch (error) {
      this.#outputLabel.hidden = true;
      return this.#copyNotice.show(words.cause(error), true);
    }
    this.#output.value = copy.text;
    this.#outputLabel.hidden = false;
    this.#copyNotice.show('');
    const { draft } = editor;
    const missing = [...copy.leftOut.map((part) => words.get(part)), ...copy.lostExtras];
    // Only a copy that holds all of the work saves it.
    this.#onCopied = () => missing.length || editor.markSaved(draft);
    const isCopied = await copyText(this.element, copy.text);
    if (isCopied) this.#onCopied();
    else {
      this.#output.focus();
      this.#output.select();
    }
    const outcome = words.get(isCopied ? 'copied' : 'copyByHand');
    const parts = new Intl.ListFormat(words.locale).format(missing);
    this.#copyNotice.show(parts ? `${outcome} ${words.get('leftOut', { parts })}` : outcome);
  }
}
