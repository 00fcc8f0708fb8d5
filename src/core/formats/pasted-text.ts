/** Takes out the invisible marks that web pages and word processors put where a line may break, or after an emoji. */
export function visibleText(pasted: string): string {
  return pasted.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}

/** Also undoes typography: full-width letters become ordinary ones, and an ellipsis three dots. */
export function plainText(pasted: string): string {
  return visibleText(pasted).normalize('NFKC');
}

/** Undoes the percent-escapes of a link, also doubled ones. */
export function unescapeLink(pasted: string): string {
  return visibleText(pasted).replace(/%(?:25)?([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

/** Undoes what links and mail programs do to a code: escapes and wrapping. */
export function unwrap(pasted: string): string {
  return unescapeLink(pasted).replace(/\s/g, '');
}

/** Every fumen has a version mark such as `v115@`, which board text never has. */
export function isFumen(value: unknown): value is string {
  return typeof value === 'string' && /[vmd]1\d\d@/i.test(unwrap(value));
}
