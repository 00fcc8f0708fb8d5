import { ManualClock } from 'tetris-game-element/testing';
import { vi } from 'vitest';

/** Gives the first element of that markup. */
export function mount(markup) {
  const box = document.body.appendChild(document.createElement('div'));
  box.innerHTML = markup;
  return box.firstElementChild;
}

export async function mountLoaded(markup) {
  const element = Object.assign(mount(markup), { clock: new ManualClock() });
  await element.loaded;
  return element;
}

export const until = (check) => vi.waitUntil(check, { timeout: 15_000, interval: 5 });

/** Every element under this one, also in shadow roots. */
function descendantsOf(element) {
  const children = [...(element.shadowRoot?.children ?? []), ...element.children];
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}

/** Waits for an element that matches the selector, and whose text or label holds the words. */
export function find(root, selector, words = '') {
  const hasWords = (element) => `${element.textContent} ${element.getAttribute('aria-label')}`.includes(words);
  return until(() => descendantsOf(root).find((element) => element.matches(selector) && hasWords(element)));
}

export const click = async (root, words) => (await find(root, 'button', words)).click();

export function focused(root = document) {
  const { activeElement } = root;
  return activeElement?.shadowRoot?.activeElement ? focused(activeElement.shadowRoot) : activeElement;
}

/** Gives whether the game took the key. */
export function type(code, key = code, target = focused()) {
  const init = { code, key, bubbles: true, composed: true, cancelable: true };
  const isTaken = !target.dispatchEvent(new KeyboardEvent('keydown', init));
  target.dispatchEvent(new KeyboardEvent('keyup', init));
  return isTaken;
}

/** The events that reach the document, as `[name, detail, target]`. */
export function listen(...names) {
  const heard = [];
  for (const name of names) document.addEventListener(name, ({ detail, target }) => heard.push([name, detail, target]));
  return heard;
}
