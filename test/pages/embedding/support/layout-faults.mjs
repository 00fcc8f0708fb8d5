/** Runs in the page. Names whatever in a game is clipped, overflows, overlaps or is out of shape. */
export function layoutFaults(game) {
  const SLACK = 1.5;
  /** Chinese and Japanese may break after any character. */
  const UNSPACED = '\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\uff01-\\uff5e';
  const WORDS = new RegExp(`[${UNSPACED}]|[^${UNSPACED}\\s\\u00ad/-]+`, 'gu');
  const faults = new Set();
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) => element.getAttribute('aria-label') ?? [element.localName, ...element.classList].join('.');
  const spills = (inner, outer) =>
    Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) >
    SLACK;
  const overlap = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK;
  /** What the player sees as a thing of its own. None may lie over another. */
  const things = [];
  const view = game.shadowRoot.querySelector('tetris-versus-view');
  const board = (view ?? game).shadowRoot.querySelector('tetris-board');
  const { columns = 10, rows = 20 } = game;
  const isOddWell = rows !== 2 * columns;
  const isTouch = !!board.closest('.touch');
  const isOfWell = (element) => element === board || board.shadowRoot.contains(element);

  /** The settings and a card's text scroll, so there a thing may lie above or below what is in view. */
  function frameLeft(box, frames) {
    const list = frames.findLastIndex((frame) => frame.matches('.sections, .body'));
    return frames.findLast((frame, at) => {
      const outer = boxOf(frame);
      return spills(
        at <= list ? { left: box.left, right: box.right, top: outer.top, bottom: outer.bottom } : box,
        outer,
      );
    });
  }

  /** A list cuts its chosen option off without a sign, so each option is measured in a list that fits it. */
  function checkOptions(select) {
    const probe = select.cloneNode(true);
    probe.style.cssText = 'position: fixed; width: auto';
    select.after(probe);
    const lack = boxOf(probe).width - boxOf(select).width;
    probe.remove();
    if (lack > SLACK) faults.add(`the list "${[...select.options].map(({ text }) => text)}" is cut off`);
  }

  function checkWords(text, frames) {
    for (const { 0: word, index } of text.data.matchAll(WORDS)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [first, ...rest] = range.getClientRects();
      const isBroken = rest.some(({ top }) => top > first.top + first.height / 2);
      if (isBroken && text.data[index - 1] !== '\u00ad') faults.add(`"${word}" is broken across lines`);
      const { left, right, top, height } = boxOf(range);
      // A line's box is taller than its letters.
      const letters = { left, right, top: top + height / 4, bottom: top + (height * 3) / 4 };
      const frame = height && frameLeft(letters, frames);
      if (frame) faults.add(`"${word}" spills out of ${nameOf(frame)}`);
    }
  }

  function visit(element, around) {
    const { display, overflowX, textOverflow } = getComputedStyle(element);
    if (
      display === 'none' ||
      element.matches('[role=status], [inert], tetris-callout, tetris-gesture-guide, option, canvas *, svg *')
    )
      return;
    if (textOverflow === 'ellipsis' && element.scrollWidth > element.clientWidth) {
      faults.add(`"${element.textContent}" ends in an ellipsis`);
    }
    if (element.matches('select')) checkOptions(element);
    // A screen's card may reach beyond a slim or a low well, and over the touch buttons.
    const frames =
      element.matches('.sheet, .banner') && (isOddWell || isTouch)
        ? around.filter((outer) => !isOfWell(outer))
        : around;
    const isFrame = element.matches('.panel, button, dl > div, tetris-board') || overflowX !== 'visible';
    if (element.matches('.panel, button, select, input, canvas')) {
      const frame = frameLeft(boxOf(element), frames);
      if (frame) faults.add(`${nameOf(element)} spills out of ${nameOf(frame)}`);
      // The screens of a match lie over both seats.
      const isOnScreen =
        frames.some((outer) => outer.matches('.sheet')) || ((view || isTouch) && element.matches('.sheet, .banner'));
      if (!around.some((outer) => things.includes(outer)) && !isOnScreen) things.push(element);
    }
    if (element.matches('dl > div') && frameLeft(boxOf(element), frames)) {
      faults.add(`the figure "${element.querySelector('dt').textContent}" spills out`);
    }
    if (element.matches('tetris-board')) things.push(element);
    for (const child of (element.shadowRoot ?? element).childNodes) {
      const inside = isFrame && display !== 'contents' ? [...frames, element] : frames;
      if (child.nodeType === Node.TEXT_NODE) checkWords(child, inside);
      if (child.nodeType === Node.ELEMENT_NODE) visit(child, inside);
    }
  }

  visit(game, [game]);
  things.forEach((thing, at) => {
    const other = things.slice(at + 1).find((later) => overlap(boxOf(thing), boxOf(later)));
    if (other) faults.add(`${nameOf(thing)} overlaps ${nameOf(other)}`);
  });

  const { width, height } = boxOf(board.shadowRoot.querySelector('canvas'));
  // Some rule sets draw walls and a floor, or a row above the well.
  const shapes = [rows / columns, (rows + 1) / columns, (rows + 1) / (columns + 2)];
  const hasSquareCells = shapes.some((shape) => Math.abs(height - width * shape) < SLACK * Math.max(1, shape / 2));
  if (!hasSquareCells || Math.max(width, height) < 140) faults.add(`the well is ${width} by ${height}`);
  const page = game.ownerDocument.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.add('the page scrolls sideways');
  return [...faults];
}
