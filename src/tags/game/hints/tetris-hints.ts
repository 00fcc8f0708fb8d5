import { css, html, type TemplateResult } from 'lit';
import { provide } from '../../../browser/loading/registry.js';
import '../../../i18n/en-features.js';
import { listCells } from '../../../i18n/descriptions.js';
import { pieceName } from '../../../i18n/phrases.js';
import { Tutor, type Advice } from './tutor.js';
import { giveKeysTo } from '../../../ui/focus.js';
import { GamePart } from '../../../ui/parts/game-part.js';
import { define } from '../../../ui/portable-element.js';
import { partStyles } from '../../../ui/styles/shared.js';

const MESSAGES = { thinking: 'thinking', impossible: 'noSolution', unknown: 'noHint' } as const;

/** The buttons for a hint and for the solution, and what comes of them. */
class TetrisHints extends GamePart {
  static override styles = [
    partStyles,
    css`
      .root {
        display: grid;
        grid-template: 1.4em var(--_target, 32px) / 1fr 1fr;
        gap: 4px 6px;
      }
      p {
        grid-column: 1 / -1;
        white-space: nowrap;
        text-align: center;
        color: var(--_accent);
      }
      button {
        padding: 0 0.3em;
      }
      .spoken {
        position: absolute;
        width: 1px;
        height: 1px;
        overflow: hidden;
        opacity: 0;
      }
    `,
  ];

  #tutor?: Tutor;

  protected override attach(signal: AbortSignal): void {
    this.#tutor = new Tutor(this.store, () => this.requestUpdate(), signal);
  }

  protected override render(): TemplateResult {
    const { texts } = this.store;
    const advice = this.#tutor?.advice ?? { kind: 'none' };
    const place =
      advice.kind === 'hint' ? texts.get('describeLanding', { cells: listCells(texts, advice.move.cells) }) : '';
    const button = (label: 'hint' | 'showSolution'): TemplateResult => {
      const ask = (): void => {
        giveKeysTo(this.gameElement);
        void this.#tutor![label]();
      };
      return html`<button part="button" .textContent=${texts.get(label)} @click=${ask}></button>`;
    };
    return html`
      <div class="root">
        <p aria-live="polite">
          <span .textContent=${this.#wordsFor(advice)}></span>
          <span class="spoken" .textContent=${place}></span>
        </p>
        ${button('hint')} ${button('showSolution')}
      </div>
    `;
  }

  #wordsFor(advice: Advice): string {
    const { texts } = this.store;
    if (advice.kind === 'none') return '';
    if (!('move' in advice)) return texts.get(MESSAGES[advice.kind]);
    const { type, actions, spin } = advice.move;
    const key = actions[0] === 'hold' ? 'hintHold' : spin === 'full' ? 'hintSpin' : 'hintPlace';
    return texts.get(key, { piece: pieceName(texts, type) });
  }
}

define('tetris-hints', TetrisHints);
provide('hints');
