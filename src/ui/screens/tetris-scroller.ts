// The features that can make a card too tall import this. Without it the card's text scrolls all the same.
import { css, html, type TemplateResult } from 'lit';
import { windowOf } from '../../browser/window.js';
import { define, PortableElement } from '../portable-element.js';

/** Less than this many pixels out of view is only padding. */
const SLACK = 4;

/** The part of a card that scrolls. A phone shows no scroll bar, so this shows that there is more below. */
class TetrisScroller extends PortableElement {
  static override styles = css`
    /* It takes no room, so it cannot itself be the reason to scroll. */
    .more {
      position: sticky;
      bottom: -3px;
      height: 0;
      margin-top: -0.45em;
      pointer-events: none;
    }
    .more::after {
      content: '▼';
      position: absolute;
      inset: auto 0 0;
      padding-top: 0.9em;
      background: linear-gradient(transparent, var(--_panel) 60%);
      line-height: 1;
      color: var(--_accent);
    }
  `;

  #hasMore = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = this;
    const observer = new (windowOf(this).ResizeObserver)(() => this.#measure());
    observer.observe(this);
    signal.addEventListener('abort', () => observer.disconnect());
    this.addEventListener('scroll', () => this.#measure(), { signal });
  }

  #measure(): void {
    this.#hasMore = this.scrollHeight - this.scrollTop > this.clientHeight + SLACK;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    return html`<slot></slot>
      <div class="more" aria-hidden="true" ?hidden=${!this.#hasMore}></div>`;
  }
}

define('tetris-scroller', TetrisScroller);
