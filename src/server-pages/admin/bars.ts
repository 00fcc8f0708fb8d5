import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Bar } from './api.js';
import { onSubmit } from './forms.js';
import type { Moderation } from './moderation.js';

export function barsSection(page: Moderation, bars: Bar[]): TemplateResult {
  const barName = async (name: string, field: HTMLInputElement): Promise<void> => {
    await page.bar({ name });
    if (!page.problem) field.value = '';
  };
  const row = (bar: Bar): TemplateResult =>
    html`<li class="bar">
      <div class="facts">
        <p class="headline"><bdi>${bar.name}</bdi></p>
        <p class="notes">${bar.kind === 'name' ? 'The name, whoever uses it' : 'The player, under any name'}</p>
      </div>
      <button aria-label="Lift the bar on the ${bar.kind} ${bar.name}" @click=${() => page.lift(bar)}>Lift</button>
    </li>`;
  return html`<section aria-labelledby="bars">
    <h2 id="bars" tabindex="-1">Bars</h2>
    <p class="hint">A bar refuses posts and hides entries, in all contests. Lifting it brings the entries back.</p>
    <form @submit=${onSubmit(barName)}>
      <label>Bar a name <input dir="auto" autocomplete="off" required /></label>
      <button>Bar</button>
    </form>
    ${
      bars.length
        ? html`<ul>
            ${repeat(bars, ({ id }) => id, row)}
          </ul>`
        : html`<p class="empty">Nobody is barred.</p>`
    }
  </section>`;
}
