import { css, html, type TemplateResult } from 'lit';
import type { MessageKey } from '../i18n/en.js';
import { GamePart } from './parts/game-part.js';

export const dialogStyles = css`
  :host,
  .root {
    position: absolute;
    inset: 0;
  }
  .root {
    display: grid;
    grid-template: auto minmax(0, auto) / minmax(0, 640px);
    place-content: center;
    padding: 14px;
    background: var(--_background);
    font-size: 12px;
    outline: 0;
  }
  /* The well of a game by touch is raised over its buttons. */
  :host {
    z-index: 1;
  }
  @media (pointer: coarse) {
    .root {
      --_target: 44px;
      font-size: 14px;
    }
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 4px 8px;
  }
  .head button {
    min-width: 4.5em;
  }
  .title {
    flex: 1;
    font-size: 18px;
    font-weight: 700;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .sections {
    padding: 14px;
    overflow: auto;
  }
  .label {
    font-size: max(10px, var(--_least-label, 0px));
  }
`;

/** Covers the game, with a head over sections that scroll. It is not modal, because that would shut off the whole page. */
export abstract class GameDialog extends GamePart {
  /** Selects what takes the focus when it opens. */
  protected abstract readonly firstStop: string;

  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>(this.firstStop)?.focus(options);
  }

  protected override attach(): void {
    // A player who has gone elsewhere while this loaded keeps their focus.
    if (this.store.environment.hasFocus) this.focus({ preventScroll: true });
  }

  protected renderTitle(title: MessageKey): TemplateResult {
    return html`<div class="title" id="title" .textContent=${this.store.texts.get(title)}></div>`;
  }

  protected renderDone(): TemplateResult {
    const { texts, dialogs } = this.store;
    const close = (): void => dialogs.show(null);
    return html`<button part="button" class="primary" @click=${close} .textContent=${texts.get('done')}></button>`;
  }
}
