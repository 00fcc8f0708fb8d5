// What the lesson reads from the page's own children. It never changes them, as a framework may own them.
import type { TetrisGame } from '../game/tetris-game.js';

/** These show nothing. An editor leaves empty paragraphs and line breaks between the steps. */
function isFiller(child: Element): boolean {
  if (child.matches('script,style,template,link,meta,noscript,br')) return true;
  return child.localName === 'p' && !child.textContent!.trim() && !child.querySelector(':not(br)');
}

export function stepsOf(lesson: Element): Element[] {
  return [...lesson.children].filter((child) => !isFiller(child));
}

/** The games and matches in a step. Their tags may not be defined yet, so any member may be missing. */
export function gamesIn(step: Element, tags: string = 'tetris-game,tetris-versus'): (Element & Partial<TetrisGame>)[] {
  return [step, ...step.querySelectorAll(tags)].filter((element) => element.matches(tags));
}

export function puzzlesIn(step: Element): Element[] {
  return gamesIn(step, 'tetris-game').filter((game) => {
    const read = (name: 'mode' | 'goal' | 'replay'): string =>
      String(game[name] ?? game.getAttribute(name) ?? '').trim();
    return !read('replay') && (read('mode') ? read('mode').toLowerCase() === 'puzzle' : !!read('goal'));
  });
}

export function headingOf(step: Element): string {
  return step.querySelector('h1,h2,h3,h4,h5,h6')?.textContent?.trim() ?? '';
}

/** The id that the page's address points at. */
export function linkedId({ hash }: Location): string {
  try {
    return decodeURIComponent(hash.slice(1));
  } catch {
    return '';
  }
}
