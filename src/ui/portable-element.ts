import { LitElement, type CSSResult, type PropertyValues } from 'lit';

/**
 * Defining a tag does not upgrade the elements that are in another document. So this moves one here, upgrades it and
 * moves it back.
 */
async function upgradeAbroad(element: Element): Promise<void> {
  await customElements.whenDefined(element.localName);
  const { parentNode, nextSibling } = element;
  if (element.matches(':defined')) return;
  customElements.upgrade(document.adoptNode(element));
  parentNode?.insertBefore(element, nextSibling);
}

/** A Lit element that can be moved into another document, and whose clean-up is one signal. */
export class PortableElement extends LitElement {
  /**
   * Firefox can reset the prototype of an element that changes documents, before any callback hears of the move. A
   * method would be lost with it, so this is a field. Code that may run at that moment calls it first.
   */
  protected readonly restorePrototype: () => void = Object.setPrototypeOf.bind(null, this, Object.getPrototypeOf(this));
  #connection = new AbortController();

  /** It aborts when the element is removed. */
  protected get signal(): AbortSignal {
    return this.#connection.signal;
  }

  override connectedCallback(): void {
    this.#connection = new AbortController();
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    this.restorePrototype();
    super.disconnectedCallback();
    this.#connection.abort();
  }

  /** @internal */
  adoptedCallback(): void {
    this.restorePrototype();
    if (this.shadowRoot) this.#adoptStyles(this.shadowRoot);
    this.requestUpdate();
  }

  protected override update(changes: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changes);
    // A control that is removed or disabled would take the focus with it, and every key would go dead.
    if (focused && (!focused.isConnected || focused.matches(':disabled'))) this.rescueFocus?.();
    if (this.ownerDocument !== document) this.renderRoot.querySelectorAll(':not(:defined)').forEach(upgradeAbroad);
  }

  protected rescueFocus?(): void;

  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    this.#adoptStyles(root);
    return root;
  }

  /** A constructed style sheet works only in the document that made it. */
  #adoptStyles(root: ShadowRoot): void {
    const view = this.ownerDocument.defaultView;
    if (!view) return;
    root.adoptedStyleSheets = ((this.constructor as typeof LitElement).elementStyles as CSSResult[]).map((style) => {
      if (view === window) return style.styleSheet!;
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(style.cssText);
      return sheet;
    });
  }
}

/** The script may be on a page twice. The first definition stays. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
