import type { LitElement } from 'lit';
import { provide } from '../../../browser/loading/registry.js';
import { windowOf } from '../../../browser/window.js';
import type { Store } from '../../../store/store.js';

/** Keeps floating screens over the page's well. */
function placeScreens(game: HTMLElement): void {
  const screens = game.shadowRoot!.querySelector<HTMLElement>('.floating');
  const board = screens && game.querySelector('tetris-board');
  if (!board) return;
  const frame = screens.closest<HTMLElement>('.frame')!;
  const [inner, outer] = [board.getBoundingClientRect(), frame.getBoundingClientRect()];
  // An ancestor may be scaled.
  const scale = outer.width / frame.offsetWidth || 1;
  const box = { left: inner.x - outer.x, top: inner.y - outer.y, width: inner.width, height: inner.height };
  for (const [name, length] of Object.entries(box)) screens.style.setProperty(name, `${length / scale}px`);
}

/**
 * Lets the element grow around a page's own layout that is taller than the height that it was given, such as the height
 * that keeps its room while the script loads. CSS cannot do this, because a layout may also take its height from the element.
 */
function fitLayout(_store: Store, signal: AbortSignal, game: LitElement): void {
  const view = windowOf(game);
  const root = game.shadowRoot!;
  const sheet = new view.CSSStyleSheet();
  const observer = new view.ResizeObserver(() => {
    sheet.replaceSync('');
    const { scrollHeight, clientHeight } = root.querySelector('.frame')!;
    const needed = game.offsetHeight + scrollHeight - clientHeight;
    if (scrollHeight > clientHeight) sheet.replaceSync(`:host{min-height:${needed}px}`);
    placeScreens(game);
  });
  let watched: Element | null;

  const controller = {
    hostUpdated(): void {
      const layout = game.querySelector(':scope > [slot=layout]');
      placeScreens(game);
      if (layout === watched) return;
      watched = layout;
      observer.disconnect();
      sheet.replaceSync('');
      for (const element of layout ? [layout, ...layout.querySelectorAll('tetris-board')] : [])
        observer.observe(element);
    },
  };
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  game.addController(controller);
  game.requestUpdate();
  signal.addEventListener('abort', () => {
    observer.disconnect();
    game.removeController(controller);
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}

provide('layout', { attach: fitLayout });
