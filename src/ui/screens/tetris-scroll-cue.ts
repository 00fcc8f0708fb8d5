// The features that can make a card too tall import this. Without it the card's text scrolls all the same.
import { css } from 'lit';
import { windowOf } from '../../browser/window.js';
import { adoptStyles } from '../adopt-styles.js';
import { define } from '../portable-element.js';

const cueStyles = css`
  .has-more {
    -webkit-mask: linear-gradient(0deg, transparent, #000 1.8em);
  }
  .has-more + .choices {
    position: relative;
  }
  .has-more + .choices::before {
    content: '▼';
    position: absolute;
    inset: auto 0 100%;
    color: var(--_accent);
    pointer-events: none;
  }
`;

// A server has no elements.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/**
 * Marks the end of a card's text. A phone shows no scroll bar, so while this is scrolled out of view, an arrow shows
 * that there is more.
 */
class TetrisScrollCue extends Base {
  #connection?: AbortController;

  connectedCallback(): void {
    const { signal } = (this.#connection = new AbortController());
    const root = this.parentElement!;
    const overlay = (this.getRootNode() as ShadowRoot).host as HTMLElement;
    let isStyled = false;
    const mark = (entries: IntersectionObserverEntry[]): void => {
      const hasMore = root.classList.toggle('has-more', !entries.at(-1)!.isIntersecting);
      if (hasMore && !isStyled) adoptStyles(overlay, cueStyles, signal);
      isStyled ||= hasMore;
    };
    const observer = new (windowOf(this).IntersectionObserver)(mark, { root, rootMargin: '2px' });
    observer.observe(this);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
  }
}

define('tetris-scroll-cue', TetrisScrollCue);
