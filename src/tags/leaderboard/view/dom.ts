import { make, setAttributes } from '../../../browser/dom.js';

const SVG = 'http://www.w3.org/2000/svg';

/** A screen reader would read a status out again if the same words were written again. */
export function setText(element: HTMLElement, text: string): void {
  if (element.dataset.text !== text) element.textContent = element.dataset.text = text;
}

export function makeButton(press: () => void, attributes: Record<string, unknown> = {}): HTMLElement {
  const button = make('button', { type: 'button', part: 'button', ...attributes });
  button.addEventListener('click', press);
  return button;
}

export function makePlayIcon(): SVGElement {
  const icon = setAttributes(document.createElementNS(SVG, 'svg'), { viewBox: '0 0 24 24', 'aria-hidden': true });
  icon.append(setAttributes(document.createElementNS(SVG, 'path'), { d: 'M8 5v14l11-7z' }));
  return icon;
}

/**
 * To the page, a key in a shadow root's field is a key on the tag, so its one-letter shortcuts would fire. Tab, Escape
 * and chords still reach it.
 */
export function keepKeysInside(element: HTMLElement): void {
  const keep = (event: KeyboardEvent): void => {
    const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
    if (!isChord && event.key !== 'Tab' && event.key !== 'Escape') event.stopPropagation();
  };
  for (const name of ['keydown', 'keypress', 'keyup'] as const) element.addEventListener(name, keep);
}
