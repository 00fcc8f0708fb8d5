// Markdown may turn the cells of a board into HTML elements. `ownText` puts one of these traces in place of each.
// Unicode reserves these characters for a program's own use, so no author's text has them.
/** The edge of emphasis: a `_`, a `*`, or nothing if the author meant it. */
export const EMPHASIS = '\ufdd0';
/** The edge of emphasis that can only have been made of asterisks, if the author did not mean it. */
export const STARRED = '\ufdd3';
/** A whole row of `_`, `-` or `*`. */
export const RULE = '\ufdd1';
/** The start of a heading or of a list's item, which may have cost its row some cells. */
export const BLOCK = '\ufdd2';

export const withoutTraces = (text: string): string => text.replace(/[\ufdd0-\ufdd3]/g, '');
