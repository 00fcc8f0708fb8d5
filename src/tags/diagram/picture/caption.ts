// SVG does not wrap text, so a caption is cut into lines by counting the characters of a monospace font.
export const CAPTION_SIZE = 11;
export const LINE_HEIGHT = 14;
/** The usual width of a monospace character, and a little more. */
const CHARACTER_WIDTH = CAPTION_SIZE * 0.62;
/** Korean, Chinese, Japanese and emoji take the room of two letters. */
const WIDE = /[\u2e80-\u{10ffff}]/gu;

const lengthOf = (text: string): number => text.trimEnd().replace(WIDE, '..').length;

/** Each line keeps the space at its end, so that together they are the caption. */
export function wrapCaption(caption: string, width: number): string[] {
  const room = width / CHARACTER_WIDTH - 1;
  const parts = caption
    .match(/\S*\s?/g)!
    .filter(Boolean)
    .flatMap((word) => (lengthOf(word) > room ? [...word] : word));
  const lines = [''];
  for (const part of parts) {
    const line = lines.pop()!;
    lines.push(...(line.endsWith('\n') || lengthOf(line + part) > room ? [line, part] : [line + part]));
  }
  return lines;
}
