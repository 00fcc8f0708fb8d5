import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { barsSection } from './bars.js';
import { dialogOf } from './dialogs.js';
import { newestSection, rankedSection } from './entries.js';
import { onSubmit } from './forms.js';
import type { Lists, Moderation } from './moderation.js';

function signInForm(page: Moderation): TemplateResult {
  return html`<form class="sign-in" @submit=${onSubmit((token) => page.signIn(token))}>
    <label>
      Admin token
      <input type="password" autocomplete="current-password" aria-describedby="token-hint" required autofocus />
    </label>
    <button class="primary">Sign in</button>
    <p class="hint" id="token-hint">
      It is the server's <code>TETRIS_ADMIN_TOKEN</code>. This page forgets it when you reload or leave.
    </p>
  </form>`;
}

/** It always shows the choice whose lists are on the page, also when another has failed to load. */
function picker(label: string, names: string[], chosen: string, choose: (name: string) => unknown): TemplateResult {
  return html`<label>
    ${label}
    <select @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>
      ${names.map((name) => html`<option value=${name} .selected=${live(name === chosen)}>${name}</option>`)}
    </select>
  </label>`;
}

function listsOf(page: Moderation, lists: Lists): TemplateResult {
  return html`<div class="choices">
      ${picker('Contest', page.contests, lists.contest, (contest) => page.choose({ contest, period: '' }))}
      ${picker('Period', lists.periods, lists.period, (period) => page.choose({ period }))}
      <button @click=${() => page.choose()}>Refresh</button>
      <nav aria-label="Sections"><a href="#newest">Newest entries</a> <a href="#bars">Bars</a></nav>
    </div>
    <div class="sections">
      ${rankedSection(page, lists)} ${newestSection(page, lists)} ${barsSection(page, lists.bars)}
    </div>`;
}

/** Both paragraphs are always there, because a screen reader announces only changes to a region that it knows. */
function messagesOf(page: Moderation): TemplateResult {
  const kind = (page.problem && 'problem') || (page.news && 'news');
  return html`<div class="messages ${kind}">
    <div>
      <p role="status">${page.news}</p>
      <p role="alert">${page.problem}</p>
    </div>
    ${kind ? html`<button aria-label="Dismiss" @click=${() => page.clearMessages()}>×</button>` : nothing}
  </div>`;
}

export function pageOf(page: Moderation): TemplateResult {
  const { lists } = page;
  return html`<header>
      <h1 tabindex="-1">Moderation</h1>
      ${lists ? html`<button @click=${() => page.signOut()}>Sign out</button>` : nothing}
    </header>
    <main>${lists ? listsOf(page, lists) : signInForm(page)} ${messagesOf(page)}</main>
    ${dialogOf(page)}`;
}
