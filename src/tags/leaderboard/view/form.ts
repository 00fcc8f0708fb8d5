import { make, setAttributes } from '../../../browser/dom.js';
import { makeButton, setText } from '../../../ui/plain/nodes.js';
import type { Contest } from '../contest.js';
import { describeOutcomes } from './notices.js';
import type { Words } from './words.js';

const MAX_RESULTS_SHOWN = 3;

/** The panel in which results are posted. It is no `<form>`, which a sandboxed frame would refuse to submit. */
export class Form {
  readonly #status = make('p', { id: 'status', role: 'status', tabindex: -1 });
  readonly #waiting = make('p', { class: 'waiting' });
  readonly #label = make('label', { for: 'name' });
  // No `maxlength`: it counts code units, so it would cut a name of emoji short.
  readonly #field = make('input', {
    id: 'name',
    part: 'field',
    dir: 'auto',
    autocomplete: 'nickname',
    enterkeyhint: 'send',
    spellcheck: false,
    'aria-describedby': 'status',
  }) as HTMLInputElement;
  readonly #post = makeButton(() => this.#submit(), { class: 'primary' });
  readonly #discard = makeButton(() => this.#contest?.discard(), { class: 'quiet' });
  readonly #undo = makeButton(() => this.#undoDiscard(), { class: 'undo', hidden: '' });
  readonly #naming = make('div', { class: 'naming' }, this.#label, this.#field);
  readonly #controls = make(
    'div',
    { class: 'controls', hidden: '' },
    this.#waiting,
    this.#naming,
    this.#post,
    this.#discard,
  );
  readonly element = make('div', { class: 'form', part: 'form' }, this.#controls, this.#status, this.#undo);
  #contest: Contest | null = null;

  constructor() {
    this.#field.addEventListener(
      'keydown',
      ({ key, isComposing }) => key === 'Enter' && !isComposing && this.#submit(),
    );
  }

  render(contest: Contest | null, warning: string, words: Words): void {
    this.#contest = contest;
    const games = contest?.unposted ?? [];
    const results = games.slice(0, MAX_RESULTS_SHOWN).map((game) => words.result(game, contest!.facts));
    if (games.length > results.length) results.push(`+${games.length - results.length}`);
    setText(this.#waiting, words.get('waiting', { results: results.join(' · ') }));
    setText(this.#label, words.get('name'));
    setText(this.#post, words.get('post'));
    setText(this.#discard, words.get('discard'));
    setText(this.#undo, words.get('undo'));
    this.#undo.hidden = contest?.outcomes[0]?.kind !== 'discarded';
    // A disabled button would drop the focus.
    for (const button of [this.#post, this.#discard]) {
      setAttributes(button, { 'aria-disabled': contest?.isPosting || null });
    }
    const isNameRefused = contest?.outcomes.some((each) => each.kind === 'kept' && /-name$/.test(each.failure.code));
    setAttributes(this.#field, { 'aria-invalid': isNameRefused || null });
    this.#naming.hidden = !!contest?.facts?.signIn;

    const lines = contest ? this.#linesOf(contest, warning, words) : [];
    setText(this.#status, (lines.length || games.length ? lines : [words.get('invitation')]).join('\n'));
    const kinds = contest?.outcomes.map(({ kind }) => kind) ?? [];
    const isTrouble = !!warning || kinds.includes('kept') || kinds.includes('refused');
    this.#status.className = isTrouble ? 'warning' : kinds.includes('posted') ? 'success' : '';

    if (games.length && this.#controls.hidden) this.#field.value ||= contest!.storage.player?.name ?? '';
    if (!games.length && this.#controls.matches(':focus-within')) this.#status.focus({ preventScroll: true });
    this.#controls.hidden = !games.length;
  }

  /** Leads a player here from the game's result. */
  reveal(): void {
    // The focus comes first, since that takes the game out of full screen.
    (this.#naming.hidden ? this.#post : this.#field).focus({ preventScroll: true });
    this.element.scrollIntoView({ block: 'center' });
  }

  #undoDiscard(): void {
    this.#contest?.undoDiscard();
    this.#post.focus({ preventScroll: true });
  }

  #linesOf(contest: Contest, warning: string, words: Words): string[] {
    if (contest.isPosting) return [words.get('posting')];
    const outcomes = describeOutcomes(contest, words);
    const isRepeated = outcomes.length > 0 && warning === words.get('signIn');
    const risk = contest.storage.hasUnstoredGames ? words.get('notStored') : '';
    return [...outcomes, isRepeated ? '' : warning, risk].filter(Boolean);
  }

  #submit(): void {
    void this.#contest?.post(this.#field.value);
  }
}
