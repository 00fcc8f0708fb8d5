import { endFigures, endTitle, goalName, lockExtras, lockName } from '../../i18n/phrases.js';
import { deferred } from '../../store/changes.js';
import { isPractice } from '../../store/effective-settings.js';
import { errorText, headingOf, resultNote } from '../screens/screens.js';
import { GameController } from './game-controller.js';

/** Speaks through the live region: clears, pauses and the end. A feature can add to it with the event `say`. */
export class Announcer extends GameController {
  #sentences: string[] = [];
  readonly #speakSoon = deferred(() => this.#speak());

  protected connect(signal: AbortSignal): void {
    const { store } = this;
    const { events } = store.session;
    events.on('game-start', () => this.sayStart(), signal);
    events.on('piece-lock', () => this.#sayLock(), signal);
    events.on('game-pause', () => this.say(store.texts.get('paused')), signal);
    events.on('game-error', ({ message }) => this.sayError(message), signal);
    events.on('game-over', () => this.#sayResult(), signal);
    events.on('say', (sentences) => this.say(...sentences), signal);
  }

  protected sayStart(): void {
    const { texts, session } = this.store;
    const { goal } = session.game.options;
    this.say(goal ? goalName(texts, goal) : texts.get(headingOf(this.store)));
  }

  protected sayError(message: string): void {
    if (!this.store.session.allows('move')) this.say(errorText(this.store, message));
  }

  #sayLock(): void {
    const { texts, session } = this.store;
    const { state, presentation } = session.game;
    const { lastLock } = state.scorer;
    const name = lastLock && lockName(texts, lastLock, presentation);
    if (name) this.say(name, ...lockExtras(texts, lastLock, presentation));
  }

  #sayResult(): void {
    const { store } = this;
    const { texts, session } = store;
    // A listener to the last lock may have begun another game.
    if (session.phase !== 'over') return;
    const figures = endFigures(texts, session.game).map((figure) => figure.join(' '));
    this.say(endTitle(texts, session.game, isPractice(store)), ...figures, resultNote(store));
  }

  protected say(...words: string[]): void {
    this.#sentences.push(...words);
    this.#speakSoon();
  }

  #speak(): void {
    const region = this.host.shadowRoot?.querySelector('[role=status]');
    const text = this.#sentences.filter(Boolean).join('. ').replaceAll('.. ', '. ');
    this.#sentences = [];
    // A screen reader says only what changes, so the same words again get a trailing space.
    if (region && text) region.textContent = region.textContent === text ? `${text}\u00a0` : text;
  }
}
