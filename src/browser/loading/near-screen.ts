/** How far beyond the screen a tag counts as near, so that its code is usually there before it is seen. */
const MARGIN = '50%';

/** Calls `found` for each element of the page, present or added later, also in open shadow roots. */
function watchElements(found: (element: Element) => boolean): void {
  const awaitedTags = new Set<string>();
  const additions = new MutationObserver((records) => {
    for (const { addedNodes } of records) for (const node of addedNodes) if (node.nodeType === 1) scan(node as Element);
  });

  function watch(root: Document | ShadowRoot): void {
    additions.observe(root, { childList: true, subtree: true });
    root.querySelectorAll('*').forEach(visit);
  }

  function scan(element: Element): void {
    visit(element);
    element.querySelectorAll('*').forEach(visit);
  }

  function visit(element: Element): void {
    const { shadowRoot, localName: tag } = element;
    if (found(element)) return;
    if (shadowRoot) watch(shadowRoot);
    else if (tag.includes('-') && !awaitedTags.has(tag) && !element.matches(':defined')) {
      // Its shadow root comes with its definition, and no observer is told of that.
      awaitedTags.add(tag);
      void customElements.whenDefined(tag).then(() => watch(document));
    }
  }

  watch(document);
}

/** Runs `load` when one of the `tags` comes near the screen. After a failure it does so again, then or when back online. */
export function loadNearScreen(tags: readonly string[], load: (tag: string) => Promise<unknown>): void {
  const nearness = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) void arrive(target);
    },
    { rootMargin: MARGIN },
  );

  async function arrive(element: Element): Promise<void> {
    try {
      if (!customElements.get(element.localName)) await load(element.localName);
      nearness.unobserve(element);
    } catch {
      const detail = { message: `Could not load <${element.localName}>.` };
      const name = element.localName === 'tetris-diagram' ? 'diagram-error' : 'game-error';
      element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
      addEventListener('online', () => arrive(element), { once: true });
    }
  }

  watchElements((element) => {
    const isOurs = tags.includes(element.localName);
    if (isOurs && !customElements.get(element.localName)) nearness.observe(element);
    return isOurs;
  });
}
