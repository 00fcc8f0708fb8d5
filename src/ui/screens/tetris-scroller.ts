// The features that can make a card too tall import this. Without it the card's text scrolls all the same.
import { css } from 'lit';
import { windowOf } from '../../browser/window.js';
import { adoptStyles } from '../adopt-styles.js';
import { define } from '../portable-element.js';

/** Less than this many pixels out of view is only padding. */
const SLACK = 4;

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

/** The part of a card that scrolls. A phone shows no scroll bar, so this shows that there is more below. */
class TetrisScroller extends (globalThis.HTMLElement ?? Object) {
  #connection?: AbortController;

  connectedCallback(): void {
    const { signal } = (this.#connection = new AbortController());
    const mark = (): unknown =>
      this.classList.toggle('has-more', this.scrollHeight - this.scrollTop > this.clientHeight + SLACK);
    const observer = new (windowOf(this).ResizeObserver)(mark);
    observer.observe(this);
    signal.addEventListener('abort', () => observer.disconnect());
    this.addEventListener('scroll', mark, { signal });
    adoptStyles((this.getRootNode() as ShadowRoot).host as HTMLElement, cueStyles, signal);
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
  }
}

define('tetris-scroller', TetrisScroller);
