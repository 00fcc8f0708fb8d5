import { importChunk } from './import-chunk.js';

/** How far beyond the screen a tag counts as near, so that its code is usually there before it is seen. */
const MARGIN = '50%';

/** A tag whose code has not loaded yet. */
export interface LazyTag {
  /** Imports the module that defines the tag. */
  readonly load: () => Promise<unknown>;
  /** The name of the event that tells the page of a failure. */
  readonly error: string;
  /** Whether this element needs its code however far it is from the screen. */
  readonly isUrgent?: (element: Element) => boolean;
}

/** Calls `found` for each element of the page, present or added later, also in shadow roots. */
function watchElements(found: (element: Element) => void): void {
  const additions = new MutationObserver((records) => {
    for (const { addedNodes } of records) for (const node of addedNodes) if (node.nodeType === 1) scan(node as Element);
  });

  /** The insides of our own tags change at every move, and hold nothing that needs loading. */
  function watch(root: Document | ShadowRoot): void {
    if ((root as ShadowRoot).host?.localName.startsWith('tetris-')) return;
    additions.observe(root, { childList: true, subtree: true });
    root.querySelectorAll('*').forEach(visit);
  }

  function scan(element: Element): void {
    visit(element);
    element.querySelectorAll('*').forEach(visit);
  }

  function visit(element: Element): void {
    found(element);
    if (element.shadowRoot) watch(element.shadowRoot);
  }

  watch(document);
  // No observer is told of a new shadow root, and polling would keep an idle page busy. The call itself is not changed.
  const attachShadow = new Proxy(Element.prototype.attachShadow, {
    apply(original, element, options): ShadowRoot {
      const root: ShadowRoot = Reflect.apply(original, element, options);
      watch(root);
      return root;
    },
  });
  Reflect.set(Element.prototype, 'attachShadow', attachShadow);
}

/** Loads each of the `tags` when it comes near the screen. After a failure it tries again at the next approach, or when back online. */
export function loadNearScreen(tags: Readonly<Record<string, LazyTag>>): void {
  const nearness = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) void arrive(target);
    },
    { rootMargin: MARGIN, scrollMargin: MARGIN },
  );

  async function arrive(element: Element): Promise<void> {
    const tag = element.localName;
    try {
      if (!customElements.get(tag)) await importChunk(tags[tag].load);
      nearness.unobserve(element);
    } catch {
      const detail = { message: `Could not load <${tag}>.` };
      element.dispatchEvent(new CustomEvent(tags[tag].error, { detail, bubbles: true, composed: true }));
      addEventListener('online', () => arrive(element), { once: true });
    }
  }

  watchElements((element) => {
    const tag = element.localName;
    if (!Object.hasOwn(tags, tag) || customElements.get(tag)) return;
    // A failure is reported once the element is near the screen.
    if (tags[tag].isUrgent?.(element)) importChunk(tags[tag].load).catch(() => {});
    nearness.observe(element);
  });
}
