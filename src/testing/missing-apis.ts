// Stand-ins for the browser APIs that the tags use and that jsdom or happy-dom lacks. None of them lays out or draws.

interface RunnerGlobals {
  jsdom?: { window: Window };
  happyDOM?: object;
  process?: { versions?: { node?: string } };
}

const doNothing = (): void => {};

/** Whatever is there already stays, whether it is the DOM's own or a test's mock. */
function addMissing(target: object, members: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(members)) {
    if (!Reflect.get(target, name)) Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

/** It never reports. A canvas that is never told its size paints nothing, so it needs no context. */
class SilentObserver {
  observe(): void {}
  unobserve(): void {}
  disconnect(): void {}
  takeRecords(): never[] {
    return [];
  }
}

function matchMedia(media: string): object {
  return Object.assign(new EventTarget(), { media, matches: false, addListener: doNothing, removeListener: doNothing });
}

/** It ends at once, because the page's own code may find `animate` and then wait for the end. */
function animate(): object {
  const controls = { play: doNothing, pause: doNothing, cancel: doNothing, finish: doNothing };
  const animation: Partial<Animation> & EventTarget = Object.assign(new EventTarget(), controls);
  const finished = Promise.resolve().then(() => {
    const event = new Event('finish') as AnimationPlaybackEvent;
    animation.dispatchEvent(event);
    animation.onfinish?.call(animation as Animation, event);
    return animation;
  });
  return Object.assign(animation, { finished, playState: 'finished' });
}

function showModal(this: HTMLDialogElement): void {
  this.open = true;
}

function close(this: HTMLDialogElement): void {
  this.open = false;
  this.dispatchEvent(new Event('close'));
}

function addAdoptedStyleSheets(prototype: object): void {
  if ('adoptedStyleSheets' in prototype) return;
  const lists = new WeakMap<object, CSSStyleSheet[]>();
  Object.defineProperty(prototype, 'adoptedStyleSheets', {
    configurable: true,
    get() {
      if (!lists.has(this)) lists.set(this, []);
      return lists.get(this);
    },
    set(sheets) {
      lists.set(this, sheets);
    },
  });
}

function addAutofocus(prototype: HTMLElement): void {
  if (Reflect.has(prototype, 'autofocus')) return;
  Object.defineProperty(prototype, 'autofocus', {
    configurable: true,
    get() {
      return this.hasAttribute('autofocus');
    },
    set(isOn) {
      this.toggleAttribute('autofocus', !!isOn);
    },
  });
}

/** From version 25 Node has a `localStorage` of its own, which needs a file. Vitest leaves that in place of the DOM's. */
function uncoverStorage(): void {
  const { jsdom, happyDOM, process } = globalThis as RunnerGlobals;
  // Reading it to find out would print a warning. A test's own mock is a plain value, and has no getter.
  const isNodes =
    parseInt(process?.versions?.node ?? '') >= 25 && Object.getOwnPropertyDescriptor(globalThis, 'localStorage')?.get;
  if (!isNodes || !(jsdom || happyDOM)) return;
  const value = jsdom ? jsdom.window.localStorage : new Storage();
  Object.defineProperty(globalThis, 'localStorage', { value, writable: true, configurable: true });
}

export function addMissingApis(): void {
  const globals = { ResizeObserver: SilentObserver, IntersectionObserver: SilentObserver, matchMedia, CSS: {} };
  // Some runners copy the window's members to a global object of their own.
  for (const view of [document.defaultView!, globalThis]) addMissing(view, globals);
  // The game asks about a colour to find out whether the browser is new enough.
  addMissing(CSS, { supports: (property: string) => property === 'color' });
  addMissing(Element.prototype, {
    animate,
    getAnimations: () => [],
    scrollTo: doNothing,
    setPointerCapture: doNothing,
  });
  addMissing(HTMLElement.prototype, { showPopover: doNothing });
  addMissing(HTMLElement.prototype, { attachInternals: () => ({ states: new Set(), setFormValue: doNothing }) });
  // Vitest does not copy this class from jsdom's window.
  const Internals = Reflect.get((globalThis as RunnerGlobals).jsdom?.window ?? globalThis, 'ElementInternals');
  if (Internals) addMissing(Internals.prototype, { setFormValue: doNothing });
  addMissing(HTMLDialogElement.prototype, { showModal, close });
  addMissing(CSSStyleSheet.prototype, { replaceSync: doNothing });
  addAutofocus(HTMLElement.prototype);
  addAdoptedStyleSheets(Document.prototype);
  addAdoptedStyleSheets(ShadowRoot.prototype);
  uncoverStorage();
}
