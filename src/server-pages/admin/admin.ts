import { render } from 'lit';
import { Moderation } from './moderation.js';
import { pageOf } from './page.js';

const page = new Moderation(update);

function update(): void {
  // Closing gives the focus back to the button that opened the dialog, so it comes before that button can go.
  if (!page.dialog) document.querySelector('dialog')?.close();
  const focused = document.activeElement;
  const heading = focused?.closest('section')?.querySelector('h2');

  render(pageOf(page), document.body);

  const dialog = document.querySelector('dialog')!;
  if (page.dialog && !dialog.open) {
    dialog.showModal();
    dialog.querySelector<HTMLElement>('tetris-game')?.focus();
  } else if (focused && !focused.isConnected) {
    // The focus was on something that has gone, such as a removed entry's button.
    const next = heading?.isConnected ? heading : document.querySelector<HTMLElement>(page.lists ? 'h1' : 'input');
    next?.focus({ preventScroll: true });
  }
}

update();
