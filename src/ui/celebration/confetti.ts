import type { PieceType } from '../../core/engine/piece.js';

/** Spreads the tiles evenly, with no pattern that the eye can see. */
const scatter = (index: number, step: number): number => (index * step) % 1;

/** Throws small tiles up from `height`, a share of the box's. They are few and brief, so the piece stays in view. */
export function throwTiles(
  box: Element,
  count: number,
  colors: readonly PieceType[],
  height: number,
  duration: number,
): void {
  for (let index = 0; index < count; index++) {
    const tile = box.appendChild(document.createElement('i'));
    const across = (index + 0.5) / count;
    // Both are in the tile's own lengths, as percentages.
    const rise = count * (15 + 45 * scatter(index, 0.618));
    const drift = 900 * (scatter(index, 0.382) - across);
    tile.style.left = `${100 * across}%`;
    tile.style.bottom = `${100 * height}%`;
    tile.style.background = `var(--_piece-${colors[index % colors.length].toLowerCase()})`;
    const flight = [
      { opacity: 1, translate: '0 0', easing: 'cubic-bezier(0.1, 0.7, 0.4, 1)' },
      { opacity: 1, translate: `${drift}% ${-rise}%`, easing: 'ease-in' },
      { opacity: 0, translate: `${1.5 * drift}% ${-rise / 2}%`, rotate: `${drift}deg` },
    ];
    tile.animate(flight, duration * (0.6 + 0.4 * scatter(index, 0.755))).onfinish = (): void => tile.remove();
  }
}
