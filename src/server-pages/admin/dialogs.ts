import { html, nothing, type TemplateResult } from 'lit';
import type { Dialog, Lists, Moderation } from './moderation.js';
import { resultOf } from './results.js';

/** Escape is left to the dialog, which it closes. */
const KEYS = { pause: ['KeyP'] };

function content(page: Moderation, lists: Lists, dialog: Dialog): TemplateResult {
  const { entry } = dialog;
  const name = html`<bdi>${entry.name}</bdi>`;
  const close = (): void => page.showDialog(null);
  // It has the focus, so that a second press of Enter changes nothing.
  const cancel = html`<button autofocus @click=${close}>Cancel</button>`;
  switch (dialog.kind) {
    case 'watch':
      return html`<div class="title">
          <h2 id="dialog-title">${name}, ${resultOf(entry, lists)}</h2>
          <button @click=${close}>Close</button>
        </div>
        <tetris-game replay=${dialog.replay} full-screen="off" .keys=${KEYS}></tetris-game>`;
    case 'remove':
      return html`<h2 id="dialog-title">Remove this entry?</h2>
        <p class="headline">${name} <span class="result">${resultOf(entry, lists)}</span></p>
        <p>This cannot be undone. If the player has another entry in the period, their next best is listed.</p>
        <div class="buttons">${cancel}<button class="danger" @click=${() => page.remove(entry)}>Remove</button></div>`;
    case 'bar':
      return html`<h2 id="dialog-title">Bar ${name}?</h2>
        <p>
          Bar the <b>name</b> to stop everyone from using it. Bar the <b>player</b> to stop this browser or account,
          under any name. You can lift either bar later.
        </p>
        <div class="buttons">
          <button class="danger" @click=${() => page.bar({ name: entry.name })}>Bar the name</button>
          <button class="danger" @click=${() => page.bar({ entry: entry.id })}>Bar the player</button>
          ${cancel}
        </div>`;
  }
}

/** The page's one dialog. It is empty while it is closed, so a replay stops with it. */
export function dialogOf(page: Moderation): TemplateResult {
  const { lists, dialog } = page;
  // The event comes a moment after the closing, when the next dialog may already be open.
  const onClose = ({ target }: Event): void => {
    if (!(target as HTMLDialogElement).open) page.showDialog(null);
  };
  return html`<dialog class=${dialog?.kind ?? ''} aria-labelledby="dialog-title" @close=${onClose}>
    ${lists && dialog ? content(page, lists, dialog) : nothing}
  </dialog>`;
}
