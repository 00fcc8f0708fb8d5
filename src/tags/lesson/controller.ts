import { messageOf } from '../../core/formats/values.js';
import { dispatch } from '../../ui/dispatch.js';
import { localeOf } from '../../ui/locale.js';
import type { SolvedDetail } from '../game/onward.js';
import { Progress } from './progress.js';
import type { Settings } from './settings.js';
import { gamesIn, headingOf, linkedId, puzzlesIn, stepsOf } from './steps.js';
import { View } from './view.js';
import { loadLanguages, wordsFor, type Words } from './words.js';

/** Follows the page's children and their puzzles, and moves the reader from step to step. */
export class Controller {
  readonly #host: HTMLElement;
  readonly #settings: Settings;
  readonly #progress = new Progress();
  readonly #solvedGames = new WeakSet<EventTarget>();
  #view?: View;
  #connection?: AbortController;
  #shown?: Element;
  /** The number of the last step, once the reader has gone on from it. */
  #endedAt = 0;
  /** The id in the page's address, until a step that holds it has been found. */
  #linkedId = '';
  /** The last progress that the page was told of. */
  #reported?: string;
  #requestedLocale = '';
  #hasStorageFailed = false;

  constructor(host: HTMLElement, settings: Settings) {
    this.#host = host;
    this.#settings = settings;
  }

  get step(): number {
    this.#progress.open(this.#settings.storageKey);
    return Math.min(this.#progress.step, stepsOf(this.#host).length || Infinity);
  }

  /** Sets where a new reader begins. Stored progress wins over it. */
  beginAt(step: number): void {
    this.#progress.step = step;
  }

  goTo(step: number): void {
    this.#progress.open(this.#settings.storageKey);
    this.#progress.step = step;
    this.#endedAt = 0;
    this.#linkedId = '';
    this.#save();
    this.update();
  }

  connect(): void {
    const host = this.#host;
    const page = host.ownerDocument.defaultView;
    if (!page) return;
    const { signal } = (this.#connection = new page.AbortController());
    const update = (): void => this.update();
    const children = new page.MutationObserver(update);
    children.observe(host, { childList: true, subtree: true, attributeFilter: ['lang', 'goal', 'mode'] });
    signal.addEventListener('abort', () => children.disconnect());
    const followLink = (): void => {
      this.#linkedId = linkedId(page.location);
      update();
    };
    const catchUp = (): void => {
      this.#progress.catchUp();
      update();
    };
    page.addEventListener('hashchange', followLink, { signal });
    page.addEventListener('storage', catchUp, { signal });
    host.addEventListener('tetris-solved', (event) => this.#onSolved(event as CustomEvent<SolvedDetail>), { signal });
    // A script may have made a game a puzzle.
    host.addEventListener('game-start', update, { signal });
    for (const type of ['click', 'keydown'])
      host.addEventListener(type, (event) => this.#revealIfStarted(event), { signal, capture: true });
    // After a reload the address still names the step that the reader came in at, but they may have gone on since.
    const [visit] = (page.performance.getEntriesByType?.('navigation') ?? []) as PerformanceNavigationTiming[];
    const isReturn = this.#view || (visit?.type === 'reload' && this.#settings.storageKey !== null);
    if (!isReturn) this.#linkedId = linkedId(page.location);
    this.#view ??= new View(host, (step) => this.#moveReader(step));
    // The page may yet set its properties and add its listeners.
    queueMicrotask(update);
  }

  disconnect(): void {
    this.#connection?.abort();
  }

  update(): void {
    if (this.#connection?.signal.aborted !== false) return;
    const host = this.#host;
    const all = stepsOf(host);
    const linked = this.#followLink(all);
    const { step } = this;
    const steps = all.length;
    const numbers = all.map((_, index) => index + 1);
    const solved = numbers.filter((number) => this.#progress.solved.has(number));
    const unsolved = numbers.filter((number) => !solved.includes(number) && puzzlesIn(all[number - 1]).length);
    const [before, shown] = [this.#shown, all[step - 1]];
    const hadFocus = before?.matches(':focus-within');
    const words = this.#words;
    const children = [...host.children];
    const child = children.indexOf(shown) + 1;
    const childrenWithGames = children.flatMap((each, index) => (gamesIn(each).length ? index + 1 : []));
    const isAtEnd = this.#endedAt === steps && step === steps;
    this.#shown = shown;
    this.#view!.render({
      step,
      steps,
      solved,
      unsolved,
      child,
      childrenWithGames,
      isAtEnd,
      theme: this.#settings.theme,
      words,
    });
    this.#loadLanguages(words.locale);
    if (before && shown && before !== shown) {
      for (const game of gamesIn(before)) game.pause?.();
      if (hadFocus) this.#view!.takeFocus();
      this.#view!.say(headingOf(shown) || words.get('step', { step, steps }));
    }
    linked?.scrollIntoView?.();
    // A listener to the pause may have moved the lesson on.
    if (steps && shown === this.#shown) this.#reportProgress(step, steps, solved);
  }

  get #words(): Words {
    return wordsFor(localeOf(this.#host), this.#settings.messages);
  }

  /** For the buttons, which also move the focus. The step after the last is the end of the lesson. */
  #moveReader(step: number): void {
    const steps = stepsOf(this.#host).length;
    if (step > steps) {
      this.#endedAt = steps;
      this.update();
    } else this.goTo(step);
    this.#view!.takeFocus();
  }

  /** Moves to the step that the page's address points into, and gives the element that it names. */
  #followLink(steps: Element[]): Element | null {
    const root = this.#host.getRootNode() as Document | ShadowRoot;
    const target = this.#linkedId ? root.getElementById(this.#linkedId) : null;
    const step = steps.findIndex((own) => own.contains(target)) + 1;
    if (!step) return null;
    this.#linkedId = '';
    this.#progress.open(this.#settings.storageKey);
    this.#progress.step = step;
    this.#save();
    return target;
  }

  /** On a phone, the text of a step can push a game's touch buttons off the screen. A start by a script scrolls nothing. */
  #revealIfStarted(press: Event): void {
    const game = gamesIn(this.#host).find((each) => each.contains(press.target as Node));
    if (!game || game.status === 'playing') return;
    this.#host.ownerDocument.defaultView!.requestAnimationFrame?.(() => {
      if (game.status === 'playing') game.scrollIntoView?.({ block: 'nearest' });
    });
  }

  #onSolved(event: CustomEvent<SolvedDetail>): void {
    const path = event.composedPath();
    const step = stepsOf(this.#host).find((own) => path.includes(own));
    if (!step) return;
    event.stopPropagation();
    this.#solvedGames.add(path[0]);
    // Steps may be added before this one while the result is on the screen.
    const numberOfStep = (): number => stepsOf(this.#host).indexOf(step) + 1;
    const { solved } = this.#progress;
    if (!solved.has(numberOfStep()) && !puzzlesIn(step).every((game) => this.#solvedGames.has(game))) return;
    event.detail.onward = { label: () => this.#words.get('next'), go: () => this.#moveReader(numberOfStep() + 1) };
    solved.add(numberOfStep());
    this.#save();
    this.update();
  }

  /** Fires `lesson-progress` if anything has changed. Opening at step 1 with nothing solved is no change. */
  #reportProgress(step: number, steps: number, solved: number[]): void {
    const progress = JSON.stringify([step, solved]);
    const isNew = progress !== (this.#reported ?? '[1,[]]');
    this.#reported = progress;
    if (isNew) dispatch(this.#host, 'lesson-progress', { step, steps, solved: [...solved] });
  }

  #save(): void {
    try {
      this.#progress.save();
    } catch (error) {
      if (this.#hasStorageFailed) return;
      this.#hasStorageFailed = true;
      dispatch(this.#host, 'storage-error', { message: `Could not store the lesson's progress: ${messageOf(error)}` });
    }
  }

  #loadLanguages(locale: string): void {
    if (locale === this.#requestedLocale) return;
    this.#requestedLocale = locale;
    loadLanguages(locale)?.then(
      () => this.update(),
      () => dispatch(this.#host, 'lesson-error', { message: 'Could not load the language.' }),
    );
  }
}
