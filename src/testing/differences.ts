// Corrects jsdom and happy-dom where they behave unlike a browser, in ways that would break a tag's focus, keys or buttons.

/** The node, and then the host of each shadow root around it. */
function withHosts(node: Node): Node[] {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? [node, ...withHosts(root.host)] : [node];
}

/** Replaces a getter with one that can call the original. */
function wrapGetter<Owner extends object, Name extends keyof Owner>(
  prototype: Owner,
  name: Name,
  wrapper: (owner: Owner, original: () => Owner[Name]) => Owner[Name],
): void {
  const { get } = Object.getOwnPropertyDescriptor(prototype, name)!;
  Object.defineProperty(prototype, name, {
    get() {
      return wrapper(this, () => get!.call(this));
    },
  });
}

function retargetsEvents(): boolean {
  const host = document.createElement('div');
  const inner = host.attachShadow({ mode: 'open' }).appendChild(document.createElement('div'));
  let isRetargeted = false;
  host.addEventListener('probe', ({ target }) => (isRetargeted = target === host));
  inner.dispatchEvent(new Event('probe', { bubbles: true, composed: true }));
  return isRetargeted;
}

/** To a listener outside a shadow root, an event from within must seem to come from the host. */
function retargetEvents(): void {
  wrapGetter(Event.prototype, 'target', ({ currentTarget }, original) => {
    const target = original();
    if (!(target instanceof Node) || !currentTarget) return target;
    const candidates = withHosts(target);
    const visibleRoots =
      currentTarget instanceof Node ? withHosts(currentTarget).map((node) => node.getRootNode()) : [];
    return candidates.find((node) => visibleRoots.includes(node.getRootNode())) ?? candidates.at(-1)!;
  });
}

/** happy-dom throws when a shadow root is asked for its `activeElement` while the focus is in another one. */
function guardActiveElement(): void {
  wrapGetter(ShadowRoot.prototype, 'activeElement', (_root, original) => {
    try {
      return original();
    } catch {
      return null;
    }
  });
}

/** In happy-dom an element that is replaced with itself is lost. A browser removes it and puts it back. */
function mendReplaceWith(): void {
  const probe = document.createElement('div').appendChild(document.createElement('div'));
  probe.replaceWith(probe);
  if (probe.parentNode) return;
  const { replaceWith } = Element.prototype;
  Element.prototype.replaceWith = function (...nodes) {
    if (!nodes.includes(this)) return replaceWith.apply(this, nodes);
    const place = document.createElement('div');
    replaceWith.call(this, place);
    replaceWith.apply(place, nodes);
  };
}

/** jsdom ignores `delegatesFocus`, so `focus()` on such a host would do nothing. */
function delegateFocus(prototype: HTMLElement): void {
  prototype.focus = function (options) {
    this.shadowRoot?.querySelector<HTMLElement>('[tabindex="0"], button:not([hidden], [hidden] *)')?.focus(options);
  };
}

/** `delegating` is the class whose shadow root has `delegatesFocus`. */
export function mendDifferences(delegating: typeof HTMLElement): void {
  if (!retargetsEvents()) {
    retargetEvents();
    guardActiveElement();
  }
  mendReplaceWith();
  if (!('delegatesFocus' in ShadowRoot.prototype)) delegateFocus(delegating.prototype);
}
