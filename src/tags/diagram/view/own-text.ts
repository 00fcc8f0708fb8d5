// The text inside the tag, with a trace of whatever Markdown may have made of its cells.
import { BLOCK, EMPHASIS, RULE, STARRED } from './traces.js';

/** Surrounds the text of an element with the traces or line breaks that stand for its tags. */
function withEdges(name: string, text: string): string {
  if (name === 'em' || name === 'strong') {
    // Markdown leaves spare underscores outside the emphasis that it makes of others.
    const edge = (text[0] === '_' ? STARRED : EMPHASIS).repeat(name === 'em' ? 1 : 2);
    return edge + text + edge;
  }
  if (!/^(br|p|div|pre|li|tr|thead|h[r\d])$/.test(name)) return text;
  // A row of hyphens makes a heading of the rows above it, or the head of a table.
  return `\n${/^(li|h\d)$/.test(name) ? BLOCK : ''}${text}\n${/^(hr|h2|thead)$/.test(name) ? RULE : ''}\n`;
}

export function ownText(parent: Node): string {
  let text = '';
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    const { localName = '', alt = '' } = node as HTMLImageElement;
    if (node.nodeType === Node.TEXT_NODE) text += node.nodeValue;
    // WordPress swaps emoji for images, and a highlighter adds a button that copies the code.
    else if (localName === 'img') text += /\w/.test(alt) ? '' : alt;
    else if (!/^(style|script|noscript|button)$/.test(localName)) text += withEdges(localName, ownText(node));
  }
  return text;
}

/** Whether the parser may have more to put inside. */
export function isBeingParsed(host: Element): boolean {
  if (host.ownerDocument.readyState !== 'loading' || !host.isConnected) return false;
  for (let node: Node | null = host; node; node = node.parentNode) if (node.nextSibling) return false;
  return true;
}
