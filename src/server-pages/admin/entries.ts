import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Entry, PostedEntry } from './api.js';
import { onSubmit } from './forms.js';
import type { Lists, Moderation } from './moderation.js';
import { dateOf, detailsOf, resultOf } from './results.js';

function entryRow(page: Moderation, lists: Lists, entry: Entry, notes: string[], rank?: number): TemplateResult {
  const result = resultOf(entry, lists);
  const button = (verb: string, act: () => unknown): TemplateResult =>
    html`<button aria-label="${verb} ${entry.name}, ${result}" @click=${act}>${verb}</button>`;
  return html`<li>
    <div class="facts">
      <p class="headline">
        ${rank ? html`<span class="rank">${rank}</span>` : nothing}
        <bdi>${entry.name}</bdi>
        <span class="result">${result}</span>
      </p>
      <p class="notes">${[...detailsOf(entry, lists), ...notes].map((note) => html`<span>${note}</span> `)}</p>
    </div>
    <div class="buttons">
      ${button('Watch', () => page.watch(entry))} ${button('Remove', () => page.showDialog({ kind: 'remove', entry }))}
      ${button('Bar', () => page.showDialog({ kind: 'bar', entry }))}
    </div>
  </li>`;
}

/** Rows are keyed, so that the focus never stays on a button that now acts on another entry. */
function rows<Row extends Entry>(entries: Row[], row: (entry: Row) => TemplateResult, ifNone: string): TemplateResult {
  if (!entries.length) return html`<p class="empty">${ifNone}</p>`;
  return html`<ol>
    ${repeat(entries, ({ id }) => id, row)}
  </ol>`;
}

export function rankedSection(page: Moderation, lists: Lists): TemplateResult {
  return html`<section aria-labelledby="ranked">
    <h2 id="ranked" tabindex="-1">Ranked list</h2>
    <p class="hint">Each player's best in the period, as visitors see it, down to rank 100.</p>
    ${rows(lists.ranked, (entry) => entryRow(page, lists, entry, [], entry.rank), 'Nobody is listed in this period.')}
  </section>`;
}

function notesOn({ postedAt, period, listed }: PostedEntry): string[] {
  const notes = [postedAt && dateOf(postedAt), period !== 'all' && period, !listed && 'not listed'];
  return notes.filter((note) => typeof note === 'string');
}

export function newestSection(page: Moderation, lists: Lists): TemplateResult {
  const ifNone = lists.name ? 'No entry has that name. Give the whole name.' : 'Nobody has posted a game yet.';
  const showAllIfCleared = ({ target }: Event): void => {
    if (!(target as HTMLInputElement).value && lists.name) page.choose({ name: '' });
  };
  return html`<section aria-labelledby="newest">
    <h2 id="newest" tabindex="-1">Newest entries</h2>
    <p class="hint">From all periods. An entry is not listed if its player has a better one, or is barred.</p>
    <form role="search" @submit=${onSubmit((name) => page.choose({ name }))}>
      <label>Find a name <input type="search" dir="auto" autocomplete="off" @input=${showAllIfCleared} /></label>
      <button>Find</button>
    </form>
    ${rows(lists.newest, (entry) => entryRow(page, lists, entry, notesOn(entry)), ifNone)}
    ${lists.hasOlder ? html`<button class="older" @click=${() => page.showOlder()}>Show older entries</button>` : nothing}
  </section>`;
}
