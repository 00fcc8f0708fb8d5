/** Undoes what links and mail programs do to a code: percent-escapes, also doubled, wrapping and invisible breaks. */
export function unwrap(pasted: string): string {
  return pasted
    .replace(/%(?:25)?([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/[\s\u00ad\u200b]/g, '');
}
