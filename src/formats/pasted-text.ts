/** Takes out the invisible marks that web pages and word processors put where a line may break. */
export function visibleText(pasted: string): string {
  return pasted.replace(/[\u00ad\u200b]/g, '');
}

/** Undoes what links and mail programs do to a code: percent-escapes, also doubled, and wrapping. */
export function unwrap(pasted: string): string {
  return visibleText(pasted)
    .replace(/%(?:25)?([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/\s/g, '');
}
