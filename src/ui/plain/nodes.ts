import { make, setAttributes } from '../../browser/dom.js';

type Attributes = Record<string, unknown>;

const writtenTexts = new WeakMap<Element, string>();

/**
 * Writes only a text that is new, since a screen reader repeats whatever is written to a live region. It does not compare
 * with `textContent`, which the browser's translator may have changed.
 */
export function setText(element: Element, text: string): void {
  if (writtenTexts.get(element) !== text) element.textContent = text;
  writtenTexts.set(element, text);
}

export function makeButton(press: () => void, attributes?: Attributes, ...children: (Node | string)[]): HTMLElement {
  const button = make('button', { type: 'button', part: 'button', ...attributes }, ...children);
  button.addEventListener('click', press);
  return button;
}

export function makeSvg(tag: string, attributes: Attributes): SVGElement {
  return setAttributes(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes);
}

/** `path` is drawn in a square of 24 by 24. */
export function makeIcon(path: string): SVGElement {
  const icon = makeSvg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true });
  icon.append(makeSvg('path', { d: path }));
  return icon;
}

/** Gives an element the class `root`, and what the styles need to know of the theme and the language. */
export function setRootAttributes(root: Element, theme: string, locale: string): void {
  setAttributes(root, { class: `root ${theme}`, lang: locale, dir: /^ar\b/.test(locale) ? 'rtl' : null });
}
