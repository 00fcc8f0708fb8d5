type Listener = (detail: never) => void;

/** Delivers events in order. Those that a listener causes wait behind the one being delivered. */
export class EventQueue<Events> {
  /** Replaced, never changed, so that a delivery in progress is not disturbed. */
  #listeners: readonly { name: keyof Events; listener: Listener }[] = [];
  readonly #waiting: [name: keyof Events, detail: unknown][] = [];
  #isDelivering = false;

  get hasListeners(): boolean {
    return this.#listeners.length > 0;
  }

  /** Returns a function that unsubscribes. Aborting `signal` does the same. */
  on<Name extends keyof Events>(
    name: Name,
    listener: (detail: Events[Name]) => void,
    signal?: AbortSignal,
  ): () => void {
    const entry = { name, listener };
    this.#listeners = [...this.#listeners, entry];
    const off = (): void => void (this.#listeners = this.#listeners.filter((other) => other !== entry));
    signal?.addEventListener('abort', off);
    return off;
  }

  push<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    this.#waiting.push([name, detail]);
  }

  deliver(): void {
    if (this.#isDelivering) return;
    this.#isDelivering = true;
    while (this.#waiting.length) {
      const [name, detail] = this.#waiting.shift()!;
      for (const entry of this.#listeners) {
        try {
          if (entry.name === name && this.#listeners.includes(entry)) entry.listener(detail as never);
        } catch (error) {
          console.error(error);
        }
      }
    }
    this.#isDelivering = false;
  }
}
