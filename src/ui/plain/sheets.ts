/** The build minifies a template with this tag. */
export const css = String.raw;

/** A constructed sheet passes a strict content security policy, but works only in the document that made it. */
const sheetsByDocument = new WeakMap<Document, Record<string, CSSStyleSheet>>();

/** Replaces the styles of a shadow root. It is cheap to call again with the same text, and tags share their sheets. */
export function setStyles(root: ShadowRoot, text: string): void {
  const page = root.ownerDocument;
  if (!page.defaultView) return;
  const sheets = sheetsByDocument.get(page) ?? {};
  sheetsByDocument.set(page, sheets);
  if (!sheets[text]) (sheets[text] = new page.defaultView.CSSStyleSheet()).replaceSync(text);
  if (!root.adoptedStyleSheets.includes(sheets[text])) root.adoptedStyleSheets = [sheets[text]];
}
