/** Takes out the invisible marks that web pages and word processors put where a line may break, or after an emoji. */
export function visibleText(pasted: string): string {
  return pasted.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}

/** Undoes the percent-escapes of a link, also doubled ones. */
export function unescapeLink(pasted: string): string {
  return unescape(visibleText(pasted).replace(/%25(?=[\da-f]{2})/gi, '%'));
}

/** Undoes what links and mail programs do to a code: escapes and wrapping. */
export function unwrap(pasted: string): string {
  return unescapeLink(pasted).replace(/\s/g, '');
}

/** Every fumen has a version mark such as `v115@`, which board text never has. */
export function isFumen(value: unknown): value is string {
  return typeof value === 'string' && /[vmd]1\d\d@/i.test(unwrap(value));
}
