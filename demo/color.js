/** Of a CSS property such as `--tetris-accent`. */
export const isColorProperty = (name) => !/^--tetris-(font$|image-)/.test(name);

/** A plain CSS colour, or `null` for any other text. Hex digits need no `#`. */
export function readColor(text) {
  const color = text.trim().replace(/^(?=[\da-f]+$)/i, '#');
  try {
    // A canvas takes colours alone. `CSS.supports` would also pass `var(--x, url(…))`, which loads a file.
    document.createElement('canvas').getContext('2d').createLinearGradient(0, 0, 0, 0).addColorStop(0, color);
  } catch {
    return null;
  }
  // Written out again, so that no bracket or comment is left open.
  return /^#\w+$/.test(color) ? color : Object.assign(document.createElement('i').style, { color }).color;
}
