// This folder holds what the tags without Lit share: the diagram, the editor, the leaderboard and the lesson.

// A server has no elements.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export class PlainElement extends Base {
  readonly #prototype: object = Object.getPrototypeOf(this);

  /**
   * Firefox can reset the prototype of an element that moves to another document.
   * @internal
   */
  adoptedCallback(): void {
    Object.setPrototypeOf(this, this.#prototype);
  }
}

/** On a server, and in a browser that is too old, the tag stays undefined, so the page shows what is inside it. */
export function definePlain(tag: string, element: CustomElementConstructor): void {
  const canDraw = typeof document !== 'undefined' && 'adoptedStyleSheets' in document;
  if (canDraw && !customElements.get(tag)) customElements.define(tag, element);
}
