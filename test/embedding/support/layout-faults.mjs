/** Runs in the page. Names whatever in a game is clipped, overflows, overlaps or is out of shape. */
export function layoutFaults(game) {
  const SLACK = 1.5;
  const faults = new Set();
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) => element.getAttribute('aria-label') ?? [element.localName, ...element.classList].join('.');
  const spills = (inner, outer) =>
    Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) >
    SLACK;
  const overlap = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK;
  /** What the player sees as a thing of its own. None may lie over another. */
  const things = [];

  function checkWords(text, frames) {
    for (const { 0: word, index } of text.data.matchAll(/[^\s\u00ad/-]+/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ bottom }) => Math.round(bottom)));
      if (lines.size > 1 && text.data[index - 1] !== '\u00ad') faults.add(`"${word}" is broken across lines`);
      const { left, right, top, height } = boxOf(range);
      // A line's box is taller than its letters.
      const letters = { left, right, top: top + height / 4, bottom: top + (height * 3) / 4 };
      const frame = height && frames.findLast((element) => spills(letters, boxOf(element)));
      if (frame) faults.add(`"${word}" spills out of ${nameOf(frame)}`);
    }
  }

  function visit(element, frames) {
    const { display, overflowX } = getComputedStyle(element);
    if (display === 'none' || element.matches('[role=status], tetris-callout, option, canvas *, svg *')) return;
    const isFrame = element.matches('.panel, button, dl > div, tetris-board') || overflowX !== 'visible';
    if (element.matches('.panel, button, select, input, canvas')) {
      const frame = frames.findLast((outer) => spills(boxOf(element), boxOf(outer)));
      if (frame) faults.add(`${nameOf(element)} spills out of ${nameOf(frame)}`);
      if (!frames.some((outer) => things.includes(outer))) things.push(element);
    }
    if (element.matches('tetris-board')) things.push(element);
    for (const child of (element.shadowRoot ?? element).childNodes) {
      const around = isFrame && display !== 'contents' ? [...frames, element] : frames;
      if (child.nodeType === Node.TEXT_NODE) checkWords(child, around);
      if (child.nodeType === Node.ELEMENT_NODE) visit(child, around);
    }
  }

  visit(game, [game]);
  things.forEach((thing, at) => {
    const other = things.slice(at + 1).find((later) => overlap(boxOf(thing), boxOf(later)));
    if (other) faults.add(`${nameOf(thing)} overlaps ${nameOf(other)}`);
  });

  const well = game.shadowRoot.querySelector('tetris-board').shadowRoot.querySelector('canvas');
  const { width, height } = boxOf(well);
  const hasSquareCells = [20 / 10, 21 / 12].some((shape) => Math.abs(height - width * shape) < SLACK);
  if (!hasSquareCells || width < 80) faults.add(`the well is ${width} by ${height}`);
  const page = game.ownerDocument.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.add('the page scrolls sideways');
  return [...faults];
}
