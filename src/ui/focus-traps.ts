/**
 * A trap does not see that Tab leaves its last stop if that is inside a tag, and sends the focus straight back. Once it
 * hears the key from the tag itself, it goes round to its first stop.
 */
function repeatBlockedTab(this: HTMLElement, event: KeyboardEvent): void {
  if (event.key !== 'Tab' || event.target !== this || !event.isTrusted) return;
  const repeat = (): unknown => setTimeout(() => this.dispatchEvent(new KeyboardEvent('keydown', event)));
  this.addEventListener('focus', repeat);
  setTimeout(() => this.removeEventListener('focus', repeat));
}

/** Many focus traps know nothing of shadow roots. They find their stops by `tabindex`. */
export function showToFocusTraps(host: HTMLElement): void {
  if (!host.hasAttribute('tabindex')) host.tabIndex = 0;
  host.addEventListener('keydown', repeatBlockedTab);
}
