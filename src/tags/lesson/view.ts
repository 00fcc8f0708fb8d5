import { make, setAttributes } from '../../browser/dom.js';
import type { Theme } from '../../store/settings/setting-table.js';
import { onlyChild, STYLES } from './styles.js';
import type { Words } from './words.js';

/** Steps are numbered from 1. */
export interface Scene {
  readonly step: number;
  readonly steps: number;
  readonly solved: readonly number[];
  /** The steps with a puzzle that is still to be solved. */
  readonly open: readonly number[];
  /** The step's place among all the children. */
  readonly child: number;
  /** The reader has gone on from the last step. */
  readonly isAtEnd: boolean;
  readonly theme: Theme;
  readonly locale: string;
  readonly words: Words;
}

/** The browser's translator would take a text that is written again for a new one. */
function setText(element: HTMLElement, text: string): void {
  if (element.dataset.text !== text) element.textContent = element.dataset.text = text;
}

/** The end leads back to the first puzzle that was skipped, or else to the beginning. */
const stepAfter = ({ step, open, isAtEnd }: Scene): number => (isAtEnd ? (open[0] ?? 1) : step + 1);

function forwardLabel(scene: Scene): string {
  const { step, steps, solved, open, isAtEnd, words } = scene;
  if (isAtEnd) return words('goTo', { step: stepAfter(scene) });
  if (open.includes(step)) return words('skip');
  // A solved puzzle has a "Next" of its own, and two buttons must not share a name.
  return words(step === steps ? 'finish' : solved.includes(step) ? 'continue' : 'next');
}

/** The progress above the step and the buttons below it. It uses no Lit, which comes only with a game. */
export class View {
  readonly #host: HTMLElement;
  readonly #place = make('p', { class: 'place', tabindex: -1 });
  readonly #done = make('p', { class: 'done' });
  readonly #track = make('div', { class: 'track', 'aria-hidden': true });
  readonly #status = make('p', { class: 'spoken', role: 'status' });
  readonly #end = make('b', {});
  readonly #result = make('span', {});
  readonly #summary = make('p', { class: 'summary', tabindex: -1 }, this.#end, ' ', this.#result);
  readonly #back = make('button', { type: 'button', part: 'button' });
  readonly #forward = make('button', { type: 'button', part: 'button' });
  readonly #top = make(
    'div',
    {},
    make('div', { class: 'bar', part: 'progress' }, this.#place, this.#done, this.#track),
  );
  readonly #bottom = make(
    'div',
    {},
    make('div', { class: 'bar', part: 'navigation' }, this.#summary, this.#back, this.#forward),
  );
  #scene!: Scene;
  #styledDocument?: Document;
  #hidingSheet?: CSSStyleSheet;

  constructor(host: HTMLElement, go: (step: number) => void) {
    this.#host = host;
    this.#back.addEventListener('click', () => go(this.#scene.step - 1));
    this.#forward.addEventListener('click', () => go(stepAfter(this.#scene)));
    this.#top.append(this.#status);
    host.attachShadow({ mode: 'open' }).append(this.#top, make('slot', {}), this.#bottom);
  }

  render(scene: Scene): void {
    const { step, steps, solved, open, isAtEnd, theme, locale, words } = scene;
    this.#showChild(scene.child);
    this.#scene = scene;
    const dir = /^ar\b/.test(locale) ? 'rtl' : null;
    for (const root of [this.#top, this.#bottom]) {
      setAttributes(root, { class: `root ${theme}`, lang: locale, dir, hidden: steps ? null : '' });
    }
    setText(this.#place, words('step', { step, steps }));
    setText(this.#done, solved.includes(step) ? `✓ ${words('solved')}` : '');
    this.#renderTrack(scene);

    const puzzles = solved.length + open.length;
    this.#summary.hidden = !isAtEnd;
    setText(this.#end, words('end'));
    setText(this.#result, puzzles ? words('result', { solved: solved.length, puzzles }) : '');
    setText(this.#back, words('back'));
    setText(this.#forward, forwardLabel(scene));
    this.#back.toggleAttribute('disabled', step === 1);
    this.#forward.classList.toggle('primary', isAtEnd ? open.length > 0 : !open.includes(step));
  }

  /** A screen reader then says where the reader is, and Tab leads into the step. */
  takeFocus(): void {
    const [target, bar] = this.#scene.isAtEnd ? [this.#summary, this.#bottom] : [this.#place, this.#top];
    target.focus({ preventScroll: true });
    // A simulated DOM does not scroll.
    bar.scrollIntoView?.({ block: 'nearest' });
  }

  say(text: string): void {
    this.#status.textContent = text;
  }

  #renderTrack({ step, steps, solved }: Scene): void {
    const track = this.#track;
    track.style.setProperty('--_steps', String(steps));
    if (track.children.length !== steps) {
      track.replaceChildren();
      while (track.children.length < steps) track.append(make('span', {}));
    }
    track.querySelectorAll('span').forEach((mark, index) => {
      mark.classList.toggle('current', index + 1 === step);
      setText(mark, mark.classList.toggle('solved', solved.includes(index + 1)) ? '✓' : '');
    });
  }

  #showChild(child: number): void {
    const page = this.#host.ownerDocument;
    const root = this.#host.shadowRoot!;
    if (!page.defaultView) return;
    // A constructed style sheet works only in the document that made it.
    if (page !== this.#styledDocument || !root.adoptedStyleSheets.length) {
      const sheet = new page.defaultView.CSSStyleSheet();
      sheet.replaceSync(STYLES);
      this.#styledDocument = page;
      this.#hidingSheet = new page.defaultView.CSSStyleSheet();
      root.adoptedStyleSheets = [sheet, this.#hidingSheet];
    } else if (child === this.#scene.child) return;
    this.#hidingSheet!.replaceSync(onlyChild(child));
  }
}
