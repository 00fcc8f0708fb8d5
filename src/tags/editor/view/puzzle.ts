import { make } from '../../../browser/dom.js';
import { loadFeature } from '../../../browser/loading/registry.js';
import { ModalGame } from '../../game/modal-game.js';
import { loadGame } from '../../game/on-demand.js';
import { makeShapeGoal } from '../model/draft-edits.js';
import { Refusal } from '../model/draft.js';
import type { Judge, Verdict } from '../solver/verdict.js';
import { gameOptionsOf, puzzleOptionsOf } from '../text/game-options.js';
import type { Context, Section } from './context.js';
import { makeNamedButton, Notice } from './controls.js';
import { CODE, propertyField, type Field } from './field.js';

const COMMON_GOALS = ['perfect-clear', 'lines:1', 'lines:4', 't-spin:1', 't-spin:2', 't-spin:3'];

function failToLoad(): never {
  throw new Refusal('loadFailed');
}

/** The pieces and the goal, and the two ways to test them. */
export class Puzzle implements Section {
  readonly element: HTMLElement;
  readonly fields: Record<'hold' | 'queue' | 'goal', Field>;
  readonly #context: Context;
  readonly #notice: Notice;
  readonly #trial: ModalGame = new ModalGame(
    { 'data-label': 'try' },
    makeNamedButton('close', () => this.#trial.close()),
  );
  /** The `#puzzleText` that the notice or the open game is about. */
  #tested = '';
  #work?: AbortController;

  constructor(context: Context) {
    const { editor } = context;
    this.#context = context;
    this.#notice = new Notice(context);
    this.fields = {
      hold: propertyField(context, 'hold', CODE),
      queue: propertyField(context, 'queue', { ...CODE, placeholder: 'TIO, [SZ], *p4' }),
      goal: propertyField(context, 'goal', { ...CODE, list: 'goals', placeholder: 't-spin:2' }),
    };
    const { hold, queue, goal } = this.fields;
    const shape = makeNamedButton('shapeGoal', () =>
      goal.notice.attempt(() => editor.edit(makeShapeGoal(editor.draft, editor.history.page))),
    );
    const play = makeNamedButton('try', () => this.#run((signal) => this.#try(signal)));
    const check = makeNamedButton('check', () => this.#run((signal) => this.#check(signal)));
    play.classList.add('main');
    this.element = make(
      'div',
      { class: 'section' },
      make('div', { class: 'row' }, hold.label, queue.label),
      make('div', { class: 'row' }, goal.label, shape),
      make('datalist', { id: 'goals' }, ...COMMON_GOALS.map((value) => make('option', { value }))),
      ...[hold, queue, goal].map(({ notice }) => notice.element),
      make('div', { class: 'row' }, play, check),
      this.#notice.element,
      this.#trial.element,
    );
  }

  render(): void {
    for (const field of Object.values(this.fields)) field.render();
    if (this.#work && this.#tested !== this.#puzzleText) this.stop();
  }

  /** Ends the search, and takes away a verdict that may no longer hold. */
  stop(): void {
    this.#work?.abort();
    this.#work = undefined;
    this.#notice.show('');
    this.#trial.close();
  }

  get #rules(): string {
    return this.#context.settings.rules ?? '';
  }

  get #puzzleText(): string {
    return JSON.stringify(gameOptionsOf(this.#context.editor.draft, this.#rules));
  }

  async #run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.stop();
    this.#tested = this.#puzzleText;
    const { signal } = (this.#work = new AbortController());
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.#notice.show(this.#context.words.cause(error), true);
    }
  }

  /** Without a goal it is free play, as a diagram's "Play from here" is. */
  async #try(signal: AbortSignal): Promise<void> {
    const { editor, settings } = this.#context;
    const { draft } = editor;
    const options = draft.goal
      ? puzzleOptionsOf(draft, this.#rules)
      : { ...gameOptionsOf(draft, this.#rules), mode: 'zen' };
    await loadGame().catch(failToLoad);
    if (signal.aborted) return;
    const game = await this.#trial.showGame({ ...options, theme: settings.theme });
    if (game.isConnected) game.start();
  }

  async #check(signal: AbortSignal): Promise<void> {
    const options = puzzleOptionsOf(this.#context.editor.draft, this.#rules);
    this.#notice.show(this.#context.words.get('checking'));
    const judge = await loadFeature<Judge>('editor solver', () => import('../solver/verdict.js')).catch(failToLoad);
    const verdict = await judge(options, { signal });
    if (!signal.aborted) this.#notice.show(this.#wordsFor(verdict));
  }

  #wordsFor({ solved, impossible, unknown }: Verdict): string {
    const { words } = this.#context;
    const decided = solved + impossible;
    if (!decided) return words.get('undecided');
    if (decided === 1 && !unknown) return words.get(solved ? 'solvable' : 'impossible');
    // An undecided queue may well have a solution, so it is left out of the share.
    const percent = words.number(solved / decided, { style: 'percent', maximumFractionDigits: 1 });
    const share = words.get('share', { solved: words.number(solved), total: words.number(decided), percent });
    return unknown ? `${share} ${words.get('shareUndecided', { unknown: words.number(unknown) })}` : share;
  }
}
