import { EMPTY_DRAFT, isSameDraft, type Draft } from './draft.js';

/** An edit, and the page on which it was made. Undo and redo go to that page, so that the author sees the change. */
interface Step {
  readonly draft: Draft;
  readonly page: number;
}

/** The present draft, the page that is shown, and the ways back and forth. */
export class History {
  #draft = EMPTY_DRAFT;
  #page = 0;
  #past: Step[] = [];
  #future: Step[] = [];
  #group?: object;

  get draft(): Draft {
    return this.#draft;
  }

  /** From 0. */
  get page(): number {
    return this.#page;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  turnTo(page: number): void {
    this.#page = Math.max(0, Math.min(page, this.#draft.pages.length - 1));
  }

  /** Edits in a row with the same `group`, such as the cells of a stroke, are undone as one. Gives whether it was a change. */
  add(draft: Draft, group?: object): boolean {
    if (isSameDraft(draft, this.#draft)) return false;
    if (!group || group !== this.#group) this.#past.push({ draft: this.#draft, page: this.#page });
    this.#future = [];
    this.#group = group;
    this.#show({ draft, page: this.#page });
    return true;
  }

  /** Starts anew, with nothing to undo. */
  begin(draft: Draft): void {
    this.#past = [];
    this.#future = [];
    this.#show({ draft, page: 0 });
  }

  undo(): boolean {
    return this.#travel(this.#past, this.#future);
  }

  redo(): boolean {
    return this.#travel(this.#future, this.#past);
  }

  #travel(from: Step[], to: Step[]): boolean {
    const step = from.pop();
    if (!step) return false;
    // An edit that adds or removes a page ends on another one than it began on.
    const hasSamePages = step.draft.pages.length === this.#draft.pages.length;
    to.push({ draft: this.#draft, page: hasSamePages ? step.page : this.#page });
    this.#group = undefined;
    this.#show(step);
    return true;
  }

  #show({ draft, page }: Step): void {
    this.#draft = draft;
    this.turnTo(page);
  }
}
