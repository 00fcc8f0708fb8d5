import { html, nothing, type TemplateResult } from 'lit';
import { provide } from '../../../browser/loading/registry.js';
import '../../../i18n/en-features.js';
import type { MessageKey } from '../../../i18n/en.js';
import { labelled } from '../../../i18n/phrases.js';
import { define } from '../../../ui/portable-element.js';
import { dialogStyles, GameDialog } from '../../../ui/dialog.js';
import { partStyles } from '../../../ui/styles/shared.js';
import { renderHistory } from './history-list.js';
import { renderSplitsChart } from './splits-chart.js';
import { historyOf, studyOf, type Run, type Study } from './study.js';
import { analysisStyles } from './styles.js';

type Figure = readonly [label: MessageKey, of: (run: Run) => number];

const ratio = (amount: number, whole: number): number => whole && amount / whole;

const MAIN_FIGURES: readonly Figure[] = [
  ['pace', ({ pieces, time }) => ratio(1000 * pieces, time)],
  ['keysPerPiece', ({ keys, pieces }) => ratio(keys, pieces)],
  ['finesseFaults', ({ finesseFaults }) => finesseFaults],
  ['attackPerMinute', ({ attack, time }) => ratio(60_000 * attack, time)],
];

const CLEAR_FIGURES: readonly Figure[] = [
  ['single', ({ clears }) => clears[0]],
  ['double', ({ clears }) => clears[1]],
  ['triple', ({ clears }) => clears[2]],
  ['tetris', ({ clears }) => clears[3]],
  ['tSpin', ({ tSpins }) => tSpins],
  ['maxCombo', ({ maxCombo }) => maxCombo],
];

/**
 * The figures of a replay, or of the game that has just ended beside the player's best results. Before a game it has
 * only those.
 */
class TetrisAnalysis extends GameDialog {
  static override styles = [partStyles, dialogStyles, analysisStyles];

  /** The dialog closes before the game can change, so these are worked out once. */
  #study: Study | null = null;
  #history?: Study['history'];

  protected readonly firstStop = '.sections';

  get #hasGameToStudy(): boolean {
    const { hasBegun, playback } = this.store.session;
    return hasBegun || !!playback;
  }

  protected override attach(): void {
    super.attach();
    if (!this.#hasGameToStudy) return;
    void studyOf(this.store, this.signal).then((study) => {
      this.#study = study;
      this.requestUpdate();
    });
  }

  protected override shouldUpdate(): boolean {
    return super.shouldUpdate() && this.store.dialogs.open === 'analysis';
  }

  protected override render(): TemplateResult {
    const study = this.#study;
    return html`
      <dialog
        open
        class="root ${study?.history.length ? 'with-history' : ''}"
        role="dialog"
        tabindex="-1"
        aria-labelledby="title"
      >
        <div class="head">
          ${this.renderTitle(this.#hasGameToStudy ? 'analysis' : 'bestResults')} ${this.renderDone()}
        </div>
        <div class="panel sections" role="group" tabindex="0" aria-labelledby="title">
          ${study ? this.#renderStudy(study) : this.#renderWithoutStudy()}
        </div>
      </dialog>
    `;
  }

  #renderWithoutStudy(): TemplateResult {
    const { store } = this;
    if (this.#hasGameToStudy) return html`<p .textContent=${store.texts.get('loading')}></p>`;
    return renderHistory(store, (this.#history ??= historyOf(store)));
  }

  #renderStudy(study: Study): TemplateResult {
    const { texts } = this.store;
    const renderBests = (): TemplateResult => html`
      <section>
        <div class="label heading" .textContent=${texts.get('bestResults')}></div>
        ${renderHistory(this.store, study.history, study.own)}
      </section>
    `;
    return html`
      <div class="column">
        <dl class="main">${MAIN_FIGURES.map((figure) => this.#renderMainFigure(figure, study))}</dl>
        ${renderSplitsChart(texts, study)} ${this.#renderClears(study)}
      </div>
      ${study.history.length ? renderBests() : nothing}
    `;
  }

  #renderMainFigure([label, of]: Figure, { run, rival, rivalName }: Study): TemplateResult {
    const { texts } = this.store;
    const ofRival = rival && labelled(texts, rivalName, texts.number(of(rival)));
    return html`
      <div>
        <dt class="label" .textContent=${texts.get(label)}></dt>
        <dd class="figure" .textContent=${texts.number(of(run))}></dd>
        ${ofRival ? html`<dd class="aside" .textContent=${ofRival}></dd>` : nothing}
      </div>
    `;
  }

  #renderClears({ run }: Study): TemplateResult {
    const { texts } = this.store;
    const renderFigure = ([label, of]: Figure): TemplateResult => html`
      <div>
        <dt .textContent=${texts.get(label)}></dt>
        <dd .textContent=${texts.number(of(run))}></dd>
      </div>
    `;
    return html`
      <section>
        <div class="label heading" .textContent=${texts.get('clears')}></div>
        <dl class="clears">${CLEAR_FIGURES.map(renderFigure)}</dl>
      </section>
    `;
  }
}

define('tetris-analysis', TetrisAnalysis);
provide('analysis');
