import { PageSettings } from '../../store/settings/setting-table.js';
import { defineAttributes } from '../../ui/attributes.js';
import { PlainElement } from '../../ui/plain/element.js';
import { setOrWarn } from '../../ui/plain/warnings.js';
import { Controller } from './controller.js';
import { LESSON_SETTINGS } from './settings.js';
import { stepsOf } from './steps.js';
import type { LessonMessages } from './texts.js';

export interface LessonProgressDetail {
  step: number;
  steps: number;
  /** The numbers of the steps whose puzzles are solved, in order. */
  solved: number[];
}

/** The events of `<tetris-lesson>`, by name. */
export interface TetrisLessonEventMap {
  'lesson-progress': CustomEvent<LessonProgressDetail>;
  'lesson-error': CustomEvent<{ message: string }>;
}

declare global {
  interface HTMLElementTagNameMap {
    'tetris-lesson': TetrisLesson;
  }

  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends TetrisLessonEventMap {}
}

/**
 * Shows its child elements one at a time, as the steps of a lesson.
 *
 * @tag tetris-lesson
 * @slot - The steps. Each child element is one.
 * @fires {CustomEvent<{ step: number, steps: number, solved: number[] }>} lesson-progress - The step changed, a step was solved, or stored progress was taken up. The detail is `{ step, steps, solved }`, where `solved` lists step numbers.
 * @fires {CustomEvent<{ message: string }>} lesson-error - Code did not load. The detail is `{ message }`.
 * @fires {CustomEvent<{ message: string }>} storage-error - The progress could not be stored. It fires once, and the lesson goes on.
 * @csspart progress - The bar above the step.
 * @csspart navigation - The bar below the step.
 * @csspart button - Each button.
 */
export class TetrisLesson extends PlainElement {
  /**
   * The step that is shown, from 1. Setting it goes to that step. In the page's markup it is only where a new reader begins.
   * @attr step
   * @default 1
   */
  declare step: number;
  /**
   * The reader's progress is kept under this name. Without it, nothing is stored.
   * @attr storage-key
   */
  declare storageKey: string | null;
  /**
   * The colours of the two bars, as for the game. The steps keep the page's look.
   * @attr theme
   * @default 'dark'
   */
  declare theme: 'dark' | 'light' | 'auto' | 'retro' | 'contrast';
  /**
   * Replaces any of the lesson's texts. The attribute is JSON.
   * @attr messages
   */
  declare messages: Partial<LessonMessages> | null;

  readonly #page = new PageSettings(LESSON_SETTINGS);
  readonly #controller = new Controller(this, this.#page.values);
  #hasConnected = false;

  static {
    defineAttributes(this, LESSON_SETTINGS, {
      get: (lesson, name) => (name === 'step' ? lesson.#controller.step : lesson.#page.values[name]),
      set: (lesson, name, value) => lesson.#set(name, value),
    });
  }

  /** How many steps there are. */
  get steps(): number {
    return stepsOf(this).length;
  }

  connectedCallback(): void {
    this.#hasConnected = true;
    this.#controller.connect();
  }

  disconnectedCallback(): void {
    this.#controller.disconnect();
  }

  #set(name: string, value: unknown): void {
    setOrWarn('tetris-lesson', this.#page, name, value);
    const { step } = this.#page.values;
    if (name !== 'step' || step === null) this.#controller.update();
    else if (this.#hasConnected) this.#controller.goTo(step);
    else this.#controller.beginAt(step);
  }
}
