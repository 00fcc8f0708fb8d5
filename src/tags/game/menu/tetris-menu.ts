import { css, html, nothing, type TemplateResult } from 'lit';
import { provide } from '../../../browser/loading/registry.js';
import '../../../i18n/en-features.js';
import { range } from '../../../core/engine/range.js';
import { rareOptions } from '../../../core/game/recorded-options.js';
import type { MessageKey } from '../../../i18n/en.js';
import { splitGoal } from '../../../core/modes/goal.js';
import { MODES, type ModeName } from '../../../core/modes/modes.js';
import { findRuleSet, rulesNames, type RulesName } from '../../../core/rules/rule-sets.js';
import { choiceOf, SPRINT_GOALS, type MenuChoice } from '../../../store/settings/menu-choice.js';
import { keepInside } from '../../../ui/keep-inside.js';
import { GamePart } from '../../../ui/parts/game-part.js';
import { renderPicker } from '../../../ui/picker.js';
import { define } from '../../../ui/portable-element.js';
import '../../../ui/screens/tetris-scroll-cue.js';
import { partStyles } from '../../../ui/styles/shared.js';

const OPEN_MODES = (Object.keys(MODES) as ModeName[]).filter((mode) => !MODES[mode].authored);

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
      p {
        grid-column: 1 / -1;
        font-size: max(10px, 0.85em);
        line-height: 1.15;
        text-align: center;
        color: var(--_muted);
      }
      /* A screen reader still finds it. */
      @container (height < 380px) {
        p {
          display: none;
        }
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
      /* Here a list has large text and needs the whole width, so its label moves inside it. */
      @media (any-pointer: coarse) {
        @container (width < 200px) {
          .label,
          select {
            grid-column: 1 / -1;
          }
          .label {
            z-index: 1;
            height: 0;
            margin-bottom: -0.4em;
            translate: 0 3px;
            font-size: var(--_least-label, 9px);
            text-align: center;
            pointer-events: none;
          }
          select {
            min-height: 44px;
            margin-top: -0.1em;
            padding-top: 12px;
            font-family: system-ui, sans-serif;
            text-align: center;
          }
        }
      }
    `,
  ];

  /** The card's own line, above the menu, says what the mode is. */
  protected override render(): TemplateResult {
    const { texts, session } = this.store;
    const { mode, options, state } = session.game;
    const { pageOptions } = session.plan;
    const [first, last] = state.rules.startLevels;
    const levels = range(last - first + 1).map((index) => first + index);
    const named = (name: MessageKey): string => texts.get(name);
    const hasLength = options.mode === 'sprint' && !pageOptions.goal;
    return html`
      <div class="root" @input=${keepInside}>
        ${mode.authored ? nothing : this.#renderChoice('mode', 'mode', OPEN_MODES, named)}
        ${hasLength ? this.#renderChoice('goal', 'lines', SPRINT_GOALS, (goal) => texts.number(splitGoal(goal)[1])) : nothing}
        ${state.rules.presentation.scored ? this.#renderChoice('startLevel', 'startLevel', levels, String) : nothing}
        ${this.#renderChoice(
          'rules',
          'rules',
          rulesNames().filter((name) => this.#suitsPage(name)),
          named,
        )}
        <p id="about-rules" .textContent=${texts.get(`${options.rules}Rules`)}></p>
      </div>
    `;
  }

  #suitsPage(name: RulesName): boolean {
    const { pageOptions } = this.store.session.plan;
    const { fixedOptions, presentation } = findRuleSet(name).rules;
    const changesFixed = fixedOptions.some((option) => option in rareOptions(pageOptions));
    return !changesFixed && (presentation.scored || !pageOptions.goal?.startsWith('score'));
  }

  #renderChoice<Value>(
    name: keyof MenuChoice,
    label: MessageKey,
    values: readonly Value[],
    textOf: (value: Value) => string,
  ): TemplateResult {
    const { store } = this;
    const { texts, session } = store;
    return renderPicker({
      id: name,
      label: texts.get(label),
      describedBy: name === 'rules' ? 'about-rules' : undefined,
      values,
      chosen: choiceOf(session.game.options)[name],
      textOf,
      choose(value) {
        store.choose({ [name]: value });
        store.autosave?.records?.saveMenuChoice(session.plan.pageOptions, { [name]: value });
      },
    });
  }
}

define('tetris-menu', TetrisMenu);
provide('menu');
