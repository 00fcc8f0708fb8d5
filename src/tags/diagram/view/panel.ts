import { makeButton, setText } from '../../../ui/plain/nodes.js';
import type { Say } from '../picture/texts.js';
import { make, setAttributes } from '../../../browser/dom.js';

interface PanelState {
  readonly page: number;
  readonly pages: number;
  /** The page's comment, or what went wrong. */
  readonly note: string;
  /** The picture in words. */
  readonly description: string;
  /** The message on the button that opens or closes the game, if there is one. */
  readonly playLabel: 'play' | 'loading' | 'back' | null;
  readonly isError: boolean;
}

/** What lies under the picture. The comment comes last, so that its length never moves a button. */
export class Panel {
  readonly element: HTMLElement;
  readonly #previous: HTMLElement;
  readonly #next: HTMLElement;
  readonly #pager: HTMLElement;
  readonly #play: HTMLElement;
  readonly #counter = make('span', { translate: 'no' });
  readonly #note = make('p', { part: 'comment', dir: 'auto', 'aria-live': 'polite' });
  readonly #spoken = make('span', { class: 'spoken', 'aria-live': 'polite' });

  constructor(turnBy: (pages: number) => void, togglePlay: () => void) {
    this.#previous = makeButton(() => turnBy(-1), {}, '‹');
    this.#next = makeButton(() => turnBy(1), {}, '›');
    this.#pager = make('div', { class: 'pager' }, this.#previous, this.#counter, this.#next);
    this.#play = makeButton(togglePlay, { class: 'play' });
    this.element = make('div', { dir: 'ltr' }, this.#pager, this.#play, this.#note, this.#spoken);
  }

  show({ page, pages, note, description, playLabel, isError }: PanelState, say: Say): void {
    this.element.className = isError ? 'panel error' : 'panel';
    this.#pager.hidden = pages < 2;
    // A button that is really disabled would lose the focus.
    setAttributes(this.#previous, { 'aria-label': say('previous'), 'aria-disabled': page === 1 });
    setAttributes(this.#next, { 'aria-label': say('next'), 'aria-disabled': page === pages });
    this.#play.hidden = !playLabel;
    setText(this.#play, playLabel ? say(playLabel) : '');
    setText(this.#counter, pages > 1 ? `${page} / ${pages}` : '');
    setText(this.#note, note);
    setText(this.#spoken, pages > 1 ? `${say('page', { page, pages })}. ${description}` : '');
  }
}
