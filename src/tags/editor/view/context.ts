import type { Editor } from '../editor.js';
import type { Settings } from '../settings.js';
import type { Words } from './words.js';

/** What the sections of the view share. */
export interface Context {
  readonly editor: Editor;
  readonly settings: Readonly<Settings>;
  readonly words: Words;
  /** Shows the editor as it now is. */
  render(): void;
}

export interface Section {
  readonly element: HTMLElement;
  render(): void;
}
