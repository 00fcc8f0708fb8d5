import { css, html, nothing, type TemplateResult } from 'lit';
import { LEVELS } from '../../../ai/bot/attack/levels.js';
import { provide } from '../../../browser/loading/registry.js';
import { keepInside } from '../../../ui/keep-inside.js';
import { GamePart } from '../../../ui/parts/game-part.js';
import { renderPicker } from '../../../ui/picker.js';
import { define } from '../../../ui/portable-element.js';
import { partStyles } from '../../../ui/styles/shared.js';
import type { VersusStore } from '../match/versus.js';
import type { Opponent } from '../settings.js';

/** Lets the player pick whom the next match is against. */
class TetrisOpponents extends GamePart {
  static override styles = [
    partStyles,
    css`
      .root {
        display: grid;
        grid-template: auto auto / minmax(0, 1fr);
        grid-auto-flow: column;
        gap: 0.2em 0.5em;
        text-align: start;
      }
      select {
        padding: 0 0.3em;
        background: var(--_well);
      }
    `,
  ];

  declare protected store: VersusStore;

  /** A click here is kept from the screen around it, which would take it for a start. */
  protected override render(): TemplateResult {
    const { texts, kind } = this.store;
    const { picks, ownBot } = kind;
    const opponents = renderPicker<Opponent>({
      id: 'opponent',
      label: texts.get('opponent'),
      values: ['bot', 'player'],
      chosen: picks.current.opponent,
      textOf: (name) => texts.get(name === 'bot' ? name : 'secondPlayer'),
      choose: (opponent) => picks.choose({ opponent }),
    });
    const levels = renderPicker({
      id: 'botLevel',
      label: texts.get('level'),
      values: LEVELS.map((_, index) => index + 1),
      chosen: picks.current.botLevel,
      textOf: (level) => texts.number(level),
      choose: (botLevel) => picks.choose({ botLevel }),
    });
    const hasLevels = picks.current.opponent === 'bot' && !ownBot;
    return html`<div class="root" @input=${keepInside} @click=${keepInside}>
      ${opponents}${hasLevels ? levels : nothing}
    </div>`;
  }
}

define('tetris-opponents', TetrisOpponents);
provide('opponents');
