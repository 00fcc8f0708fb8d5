import { provide } from '../../browser/loading/registry.js';
import { windowOf } from '../../browser/window.js';
import { deferred } from '../../store/changes.js';
import type { Store } from '../../store/store.js';
import { adoptStyles } from '../adopt-styles.js';
import { ancestryOf } from '../ancestry.js';
import { giveKeysTo } from '../focus.js';
import { fullScreenStyles } from './styles.js';

const TAGS = 'tetris-game, tetris-versus';

/**
 * A site may have made the game transparent, to show its own colour. Full screen needs that colour as its background.
 */
function colorBehind(tag: Element): string {
  const colors = ancestryOf(tag).map((element) => getComputedStyle(element).backgroundColor);
  return colors.find((color) => !/^rgba|\//.test(color)) ?? 'Canvas';
}

function deepestFocus({ activeElement }: DocumentOrShadowRoot): Element | null {
  return (activeElement?.shadowRoot && deepestFocus(activeElement.shadowRoot)) ?? activeElement;
}

/**
 * Returns a function that restores the page's scroll positions and focus. The page is shorter without the tag, so it
 * may scroll.
 */
function rememberPage(tag: HTMLElement): (restoresFocus: boolean) => void {
  const offsets = ancestryOf(tag).map((box) => ({ box, left: box.scrollLeft, top: box.scrollTop }));
  const focused = deepestFocus(tag.ownerDocument) as HTMLElement | null;
  return (restoresFocus) => {
    for (const { box, left, top } of offsets) box.scrollTo({ left, top, behavior: 'instant' });
    if (restoresFocus) focused?.focus({ preventScroll: true });
  };
}

/** Any of these properties makes an element the containing block of the fixed elements inside it. */
const HOLDING = ['transform', 'translate', 'scale', 'perspective', 'filter', 'contain', 'will-change'];

/** Changes an ancestor's style so that a fixed element inside it can cover the whole page, until `signal` aborts. */
function release({ style }: HTMLElement, signal: AbortSignal): void {
  for (const [name, value] of [...HOLDING.map((each) => [each, 'initial']), ['z-index', '2147483647']]) {
    const before = [style.getPropertyValue(name), style.getPropertyPriority(name)] as const;
    style.setProperty(name, value, 'important');
    signal.addEventListener('abort', () => style.setProperty(name, ...before));
  }
}

/** An iPhone has no `requestFullscreen`. There a popover lifts the tag over the page, out of any ancestor that would clip it. */
async function lift(tag: HTMLElement, signal: AbortSignal): Promise<void> {
  if (tag.ownerDocument.fullscreenEnabled) await tag.requestFullscreen?.().catch(() => {});
  if (signal.aborted || isLiftedByBrowser(tag)) return;
  tag.setAttribute('popover', 'manual');
  // Safari 16 has no popover either.
  if (tag.showPopover) tag.showPopover();
  else for (const box of ancestryOf(tag).slice(1)) release(box as HTMLElement, signal);
}

/** A page may hide the tag, and the browser would then keep the whole screen for nothing. */
function watchForHiding(tag: HTMLElement, signal: AbortSignal, onHidden: () => void): void {
  if (signal.aborted) return;
  const observer = new (windowOf(tag).IntersectionObserver)((entries) => entries.at(-1)!.isIntersecting || onHidden());
  observer.observe(tag);
  signal.addEventListener('abort', () => observer.disconnect());
}

function isLiftedByBrowser(tag: HTMLElement): boolean {
  return (tag.getRootNode() as Document).fullscreenElement === tag;
}

/**
 * Fills the screen with the tag until `signal` aborts. It calls `leave` when the player leaves by any way but the
 * button.
 */
function fillScreen(tag: HTMLElement, signal: AbortSignal, leave: () => void): void {
  const page = tag.ownerDocument;
  const restorePage = rememberPage(tag);
  let hasFocusLeft = false;
  adoptStyles(tag, fullScreenStyles(colorBehind(tag)), signal);
  giveKeysTo(tag);
  const lifted = lift(tag, signal).then(() => watchForHiding(tag, signal, leave));

  function onKey(event: KeyboardEvent): void {
    // The game has kept an Escape that paused it. This one must not also close a dialog around the game.
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    event.preventDefault();
    event.stopPropagation();
    leave();
  }
  function onFocus(event: Event): void {
    hasFocusLeft = !event.composedPath().includes(tag);
    if (hasFocusLeft) leave();
  }
  tag.addEventListener('keydown', onKey, { signal });
  tag.addEventListener('fullscreenchange', () => isLiftedByBrowser(tag) || leave(), { signal });
  page.addEventListener('focusin', onFocus, { signal });

  signal.addEventListener('abort', async () => {
    tag.removeAttribute('popover');
    await lifted;
    restorePage(!hasFocusLeft);
    if (!isLiftedByBrowser(tag)) return;
    await page.exitFullscreen();
    restorePage(!hasFocusLeft);
  });
}

function followFullScreen(store: Store, signal: AbortSignal, host: HTMLElement): void {
  // The store of a match belongs to a view inside the tag.
  const tag = ancestryOf(host).find((element) => element.matches(TAGS)) as HTMLElement;
  const leave = (): void => store.setEnvironment({ isFullScreen: false });
  let filling: AbortController | null = null;

  const follow = deferred(() => {
    if (signal.aborted || !store.page.values.fullScreen) leave();
    if (store.environment.isFullScreen === !!filling) return;
    filling?.abort();
    filling = filling ? null : new AbortController();
    // Everything moves as the page comes back, so a game must not go on meanwhile.
    if (filling) fillScreen(tag, filling.signal, leave);
    else store.session.interrupt('player');
  });
  store.onScene(follow, signal);
  signal.addEventListener('abort', follow);
}

provide('full screen', { attach: followFullScreen });
