/** How far beyond the screen a tag counts as near, so that its code is usually there before it is seen. */
const MARGIN = '50%';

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

/** Runs `load` when one of the `tags` comes near the screen. After a failure it does so again, then or when back online. */
export function loadNearScreen(tags: readonly string[], load: (tag: string) => Promise<unknown>): void {
  const nearness = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) void arrive(target);
    },
    { rootMargin: MARGIN, scrollMargin: MARGIN },
  );

  async function arrive(element: Element): Promise<void> {
    try {
      if (!customElements.get(element.localName)) await load(element.localName);
      nearness.unobserve(element);
    } catch {
      const detail = { message: `Could not load <${element.localName}>.` };
      const name = `${/diagram|leaderboard|lesson|editor/.exec(element.localName) ?? 'game'}-error`;
      element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
      addEventListener('online', () => arrive(element), { once: true });
    }
  }

  watchElements((element) => {
    const tag = element.localName;
    if (!tags.includes(tag) || customElements.get(tag)) return;
    // An article may be printed without being scrolled, and printing waits for no script. So diagrams load at once.
    // So does a leaderboard with a game, which needs the contest's options however far away the list is.
    // So does a lesson, which would move the page if it hid its steps later, and an editor, whose form needs its value.
    // And a visitor who was invited to a match has come for that.
    const isInvited = tag === 'tetris-versus' && location.search.includes('tetris-room');
    if (isInvited || element.matches('tetris-diagram,tetris-lesson,tetris-editor,tetris-leaderboard[for]'))
      load(tag).catch(() => {});
    nearness.observe(element);
  });
}
