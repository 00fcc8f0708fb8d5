import { css, html, type TemplateResult } from 'lit';
import { linkableStyles } from '../styles/themes.js';
import { LinkablePart } from './linkable-part.js';

/**
 * On-screen buttons, in two groups for two thumbs.
 *
 * @tag tetris-controls
 * @csspart button - Each button.
 */
export class TetrisControls extends LinkablePart {
  static override styles = [
    linkableStyles,
    css`
      :host {
        pointer-events: none;
      }
      /* This keeps the buttons' room while they load. */
      tetris-buttons {
        display: block;
        height: 102px;
      }
    `,
  ];

  protected override attach(): void {
    this.store.setEnvironment({ hasControls: true });
    // Connecting the buttons anew makes them follow this game, if they followed another.
    const buttons = this.renderRoot.querySelector('tetris-buttons')!;
    buttons.replaceWith(buttons);
  }

  protected renderPart(): TemplateResult {
    return html`<tetris-buttons exportparts="button"></tetris-buttons>`;
  }
}
