import { css, html, nothing, type TemplateResult } from 'lit';
import { LEVELS } from '../../../ai/bot/attack/levels.js';
import { provide } from '../../../browser/loading/registry.js';
import type { MessageKey } from '../../../i18n/en.js';
import { keepInside } from '../../../ui/keep-inside.js';
import { GamePart } from '../../../ui/parts/game-part.js';
import { define } from '../../../ui/portable-element.js';
import { partStyles } from '../../../ui/styles/shared.js';
import type { Picked } from '../match/picks.js';
import type { VersusStore } from '../match/versus.js';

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
    const levels = LEVELS.map((_, index) => index + 1);
    const hasLevels = kind.picks.current.opponent === 'bot' && !kind.ownBot;
    return html`
      <div class="root" @input=${keepInside} @click=${keepInside}>
        ${this.#renderPicker('opponent', 'opponent', ['bot', 'player'], (name) => texts.get(name === 'bot' ? name : 'secondPlayer'))}
        ${hasLevels ? this.#renderPicker('botLevel', 'level', levels, (level) => texts.number(level)) : nothing}
      </div>
    `;
  }

  #renderPicker<Name extends keyof Picked>(
    name: Name,
    label: MessageKey,
    values: readonly Picked[Name][],
    textOf: (value: Picked[Name]) => string,
  ): TemplateResult {
    const { texts, kind } = this.store;
    const chosen = kind.picks.current[name];
    const choose = ({ target }: Event): void =>
      kind.picks.choose({ [name]: values[(target as HTMLSelectElement).selectedIndex] });
    return html`
      <label class="label" for=${name} .textContent=${texts.get(label)}></label>
      <select id=${name} @change=${choose}>
        ${values.map((value) => html`<option .selected=${value === chosen} .textContent=${textOf(value)}></option>`)}
      </select>
    `;
  }
}

define('tetris-opponents', TetrisOpponents);
provide('opponents');
