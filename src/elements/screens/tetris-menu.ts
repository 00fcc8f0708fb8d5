import { css, html, nothing, type TemplateResult } from 'lit';
import { range } from '../../engine/range.js';
import { MAX_START_LEVEL } from '../../game/options.js';
import type { MessageKey } from '../../i18n/en.js';
import { MODES, type ModeName } from '../../modes/modes.js';
import { rulesNames } from '../../rules/rule-sets.js';
import { hasLevels, type MenuChoice } from '../../settings/menu-choice.js';
import { keepInside } from '../focus.js';
import { GamePart } from '../parts/game-part.js';
import { define } from '../portable-element.js';
import { partStyles } from '../styles/shared.js';

const OPEN_MODES = (Object.keys(MODES) as ModeName[]).filter((mode) => !MODES[mode].authored);
const LEVELS = range(MAX_START_LEVEL).map((index) => index + 1);

/** Lets the player pick the next game. */
class TetrisMenu extends GamePart {
  static override styles = [
    partStyles,
    css`
      .root {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr);
        align-items: center;
        gap: 0.4em 0.6em;
        text-align: start;
        container-type: inline-size;
      }
      select {
        width: 100%;
        min-height: min(var(--_target, 99px), max(26px, var(--_cell) * 1.1));
        padding: 0 0.2em;
        background: var(--_well);
      }
      /* The arrow would leave no room for the word. */
      @container (width < 140px) {
        select {
          appearance: none;
          text-align: center;
        }
      }
      @container (width < 115px) {
        .label {
          letter-spacing: 0;
        }
        select {
          padding: 0;
          font-size: 10px;
        }
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { mode, options } = this.store.session.game;
    return html`
      <div class="root" @input=${keepInside}>
        ${this.#renderPicker(
          'rules',
          rulesNames().filter((name) => hasLevels(name) || !options.goal?.startsWith('score')),
        )}
        ${mode.authored ? nothing : this.#renderPicker('mode', OPEN_MODES)}
        ${hasLevels(options.rules) ? this.#renderPicker('startLevel', LEVELS) : nothing}
      </div>
    `;
  }

  #renderPicker(name: keyof MenuChoice, values: readonly (MessageKey | number)[]): TemplateResult {
    const { texts, session } = this.store;
    const choose = ({ target }: Event): void =>
      this.store.choose({ [name]: values[(target as HTMLSelectElement).selectedIndex] });
    const renderOption = (value: MessageKey | number): TemplateResult => html`
      <option
        .selected=${value === session.game.options[name]}
        .textContent=${typeof value === 'number' ? value : texts.get(value)}
      ></option>
    `;
    return html`
      <label class="label" for=${name} .textContent=${texts.get(name)}></label>
      <select id=${name} @change=${choose}>
        ${values.map(renderOption)}
      </select>
    `;
  }
}

define('tetris-menu', TetrisMenu);
