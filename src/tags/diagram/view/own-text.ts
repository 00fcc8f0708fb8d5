// The text inside the tag, as its author typed it before Markdown or an editor made HTML of it.
import { MAX_PASTED_LENGTH } from '../../../core/formats/board-text.js';

const LINE_BREAKS = /^(br|p|div|pre|li|tr|h\d)$/;
const EMPHASIS: Partial<Record<string, string>> = { em: '_', strong: '__' };

function textIn(parent: Node, hasUnderscores: boolean): string {
  let text = '';
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    const { localName = '', alt = '' } = node as HTMLImageElement;
    if (node.nodeType === Node.TEXT_NODE) text += node.nodeValue;
    // WordPress swaps emoji for images, and a highlighter adds a button that copies the code.
    else if (localName === 'img') text += /\w/.test(alt) ? '' : alt;
    else if (!/^(style|script|noscript|button)$/.test(localName)) {
      const edge = LINE_BREAKS.test(localName) ? '\n' : (hasUnderscores && EMPHASIS[localName]) || '';
      text += edge + textIn(node, hasUnderscores) + edge;
    }
  }
  return text;
}

/** Emphasis is either the author's, or Markdown's reading of `__XX__`. The rows then have ten cells only one way. */
export function ownText(host: Element): string {
  const typed = textIn(host, true);
  if (typed.length > MAX_PASTED_LENGTH) return textIn(host, false);
  return /^(?:\s*[\w.#]{10}(?![\w.#])\/?)+$/.test(typed.trim()) ? typed : textIn(host, false);
}

/** Whether the parser may have more to put inside. */
export function isBeingParsed(host: Element): boolean {
  if (host.ownerDocument.readyState !== 'loading' || !host.isConnected) return false;
  for (let node: Node | null = host; node; node = node.parentNode) if (node.nextSibling) return false;
  return true;
}

export function languageOf(element?: Element): string {
  if (!element) return '';
  return element.closest('[lang]')?.getAttribute('lang') ?? languageOf((element.getRootNode() as ShadowRoot).host);
}
