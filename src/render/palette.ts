import type { CellKind } from '../engine/board.js';

/**
 * A canvas cannot use CSS variables. So its style gives each colour to a property that draws nothing on it: the
 * browser then resolves any colour syntax, and a transition on the property reports every change.
 */
const PROBES = {
  I: ['piece-i', 'border-top-color'],
  O: ['piece-o', 'border-right-color'],
  T: ['piece-t', 'border-bottom-color'],
  S: ['piece-s', 'border-left-color'],
  Z: ['piece-z', 'outline-color'],
  J: ['piece-j', 'text-decoration-color'],
  L: ['piece-l', 'column-rule-color'],
  X: ['garbage', 'stop-color'],
  grid: ['grid', 'flood-color'],
  text: ['text', 'color'],
} as const;

export type Palette = Readonly<Record<keyof typeof PROBES, string>>;

/** The declarations that a canvas needs for `readPalette`. */
export const PALETTE_DECLARATIONS = `${Object.values(PROBES)
  .map(([variable, property]) => `${property}:var(--_${variable});`)
  .join('')}transition:1ms;transition-property:${Object.values(PROBES).map(([, property]) => property)};`;

export function readPalette(canvas: HTMLCanvasElement): Palette {
  const style = getComputedStyle(canvas);
  const colors = Object.entries(PROBES).map(([name, [, property]]) => [name, style.getPropertyValue(property)]);
  return Object.fromEntries(colors) as Palette;
}

/** Bombs and odd pieces take the colour of the text. */
export function colorOf(palette: Palette, kind: CellKind): string {
  return palette[kind as keyof Palette] ?? palette.text;
}
