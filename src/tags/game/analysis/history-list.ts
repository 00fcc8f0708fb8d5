import { html, nothing, type TemplateResult } from 'lit';
import { bestText, labelled } from '../../../i18n/phrases.js';
import type { Result } from '../../../store/storage/results.js';
import type { Store } from '../../../store/store.js';
import { icon } from '../../../ui/icons.js';

/** The player comes back to the list afterwards, unless they have moved on to another game. */
function watch(store: Store, replay: string): void {
  const { session, dialogs } = store;
  const { game, phase } = session;
  const watching = new AbortController();
  dialogs.show('review', replay);
  store.features.retry();
  store.onScene(() => {
    if (dialogs.open === 'review' || session.isReviewing) return;
    watching.abort();
    if (session.phase === phase && (phase === 'ready' || session.game === game)) dialogs.show('analysis');
  }, watching.signal);
}

/** `own` is the entry for the game that has just ended. */
export function renderHistory(store: Store, history: readonly Result[], own?: Result): TemplateResult {
  const { texts, session, environment } = store;
  const dates = new Intl.DateTimeFormat(environment.locale, { dateStyle: 'medium', timeStyle: 'short' });

  const renderResult = (result: Result, index: number): TemplateResult => {
    const { date, replay } = result;
    const figure = bestText(texts, session.game, result);
    const renderButton = (text: string): TemplateResult => html`
      <button part="button" aria-label=${labelled(texts, 'watch', figure)} @click=${() => watch(store, text)}>
        ${icon('play')}
      </button>
    `;
    return html`
      <li>
        <span class="rank" .textContent=${texts.number(index + 1)}></span>
        <div class="result">
          <b .textContent=${figure}></b>
          ${result === own ? html`<span class="mark" .textContent=${texts.get('thisGame')}></span>` : nothing}
          ${date === undefined ? nothing : html`<div class="aside" .textContent=${dates.format(date)}></div>`}
        </div>
        ${replay ? renderButton(replay) : nothing}
      </li>
    `;
  };
  return html`
    <ol aria-label=${texts.get('bestResults')}>
      ${history.map(renderResult)}
    </ol>
  `;
}
