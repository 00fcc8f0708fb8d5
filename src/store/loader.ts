import { messageOf } from '../formats/values.js';

interface Loaded<T> {
  readonly isLoading?: boolean;
  readonly value?: T;
  readonly error?: string;
}

/** Turns a text into a value in the background. Only the text asked for last counts. */
export class Loader<T> {
  readonly #load: (text: string) => Promise<T>;
  readonly #onLoaded: () => void;
  #text: string | null = null;
  #result: Loaded<T> = {};

  constructor(load: (text: string) => Promise<T>, onLoaded: () => void) {
    this.#load = load;
    this.#onLoaded = onLoaded;
  }

  get(text: string | null): Loaded<T> {
    if (text !== this.#text) {
      this.#text = text;
      this.#result = { isLoading: text !== null };
      if (text !== null) void this.#run(text);
    }
    return this.#result;
  }

  async #run(text: string): Promise<void> {
    const result = await this.#load(text).then(
      (value) => ({ value }),
      (error: unknown) => ({ error: messageOf(error) }),
    );
    if (text !== this.#text) return;
    this.#result = result;
    this.#onLoaded();
  }
}
