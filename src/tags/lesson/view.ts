import { make } from '../../browser/dom.js';
import type { Theme } from '../../store/settings/setting-table.js';
import { makeButton, setRootAttributes, setText } from '../../ui/plain/nodes.js';
import { setStyles } from '../../ui/plain/sheets.js';
import { hidingStyles, STYLES } from './styles.js';
import type { Words } from './words.js';

/** Steps are numbered from 1. */
export interface Scene {
  readonly step: number;
  readonly steps: number;
  readonly solved: readonly number[];
  /** The steps with a puzzle that is still to be solved. */
  readonly unsolved: readonly number[];
  /** The step's place among all the children. */
  readonly child: number;
  /** The places of the children that hold a game or a match. */
  readonly childrenWithGames: readonly number[];
  /** The reader has gone on from the last step. */
  readonly isAtEnd: boolean;
  readonly theme: Theme;
  readonly words: Words;
}

/** The end leads back to the first puzzle that was skipped, or else to the beginning. */
const stepAfter = ({ step, unsolved, isAtEnd }: Scene): number => (isAtEnd ? (unsolved[0] ?? 1) : step + 1);

function forwardLabel(scene: Scene): string {
  const { step, steps, solved, unsolved, isAtEnd, words } = scene;
  if (isAtEnd) return words.get('goTo', { step: stepAfter(scene) });
  if (unsolved.includes(step)) return words.get('skip');
  // A solved puzzle has a "Next" of its own, and two buttons must not share a name.
  return words.get(step === steps ? 'finish' : solved.includes(step) ? 'continue' : 'next');
}

/** The progress above the step and the buttons below it. It uses no Lit, which comes only with a game. */
export class View {
  readonly #host: HTMLElement;
  readonly #go: (step: number) => void;
  readonly #place = make('p', { class: 'place', tabindex: -1 });
  readonly #done = make('p', { class: 'done' });
  readonly #track = make('div', { class: 'track', 'aria-hidden': true });
  readonly #status = make('p', { class: 'spoken', role: 'status' });
  readonly #end = make('b', {});
  readonly #result = make('span', {});
  readonly #summary = make('p', { class: 'summary', tabindex: -1 }, this.#end, ' ', this.#result);
  readonly #back = makeButton(() => this.#go(this.#scene.step - 1));
  readonly #forward = makeButton(() => this.#go(stepAfter(this.#scene)));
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

  constructor(host: HTMLElement, go: (step: number) => void) {
    this.#host = host;
    this.#go = go;
    this.#top.append(this.#status);
    host.attachShadow({ mode: 'open' }).append(this.#top, make('slot', {}), this.#bottom);
  }

  render(scene: Scene): void {
    const { step, steps, solved, unsolved, isAtEnd, theme, words } = scene;
    setStyles(this.#host.shadowRoot!, STYLES + hidingStyles(scene.child, scene.childrenWithGames));
    this.#scene = scene;
    for (const root of [this.#top, this.#bottom]) {
      setRootAttributes(root, theme, words.locale);
      root.hidden = !steps;
    }
    setText(this.#place, words.get('step', { step, steps }));
    setText(this.#done, solved.includes(step) ? `✓ ${words.get('solved')}` : '');
    this.#renderTrack(scene);

    const puzzles = solved.length + unsolved.length;
    this.#summary.hidden = !isAtEnd;
    setText(this.#end, words.get('end'));
    setText(this.#result, puzzles ? words.get('result', { solved: solved.length, puzzles }) : '');
    setText(this.#back, words.get('back'));
    setText(this.#forward, forwardLabel(scene));
    this.#back.toggleAttribute('disabled', step === 1);
    this.#forward.classList.toggle('primary', isAtEnd ? unsolved.length > 0 : !unsolved.includes(step));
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
}
