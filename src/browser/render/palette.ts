import type { CellKind } from '../../core/engine/board.js';

/** For each kind of cell that can have a picture, the end of its `--tetris-image-*`. */
export const PICTURE_NAMES = { I: 'i', O: 'o', T: 't', S: 's', Z: 'z', J: 'j', L: 'l', X: 'garbage' } as const;

/**
 * A canvas cannot use CSS variables. So its style assigns each colour to a property that has no effect on a canvas. The
 * browser then resolves any colour syntax, and a transition on the property reports every change. Border and background
 * properties are avoided, because an extension that darkens the page would darken those.
 */
const PROBES = {
  I: ['piece-i', 'caret-color'],
  O: ['piece-o', 'text-emphasis-color'],
  T: ['piece-t', '-webkit-text-fill-color'],
  S: ['piece-s', '-webkit-text-stroke-color'],
  Z: ['piece-z', 'accent-color'],
  J: ['piece-j', 'text-decoration-color'],
  L: ['piece-l', 'column-rule-color'],
  X: ['garbage', 'stop-color'],
  grid: ['grid', 'flood-color'],
  text: ['text', 'color'],
  /**
   * The same as `text`, unless an extension that darkens the page has rewritten that. Extensions leave this property
   * alone.
   */
  writtenText: ['text', 'lighting-color'],
} as const;

export type Palette = Readonly<Record<keyof typeof PROBES, string>>;

const WATCHED = [
  ...Object.values(PROBES).map(([, property]) => property),
  ...Object.values(PICTURE_NAMES).map((name) => `--_image-${name}`),
];

/** The declarations that a canvas needs for `readPalette`. Only newer browsers report the change of a picture. */
export const PALETTE_DECLARATIONS = `${Object.values(PROBES)
  .map(([variable, property]) => `${property}:var(--_${variable});`)
  .join('')}transition:1ms;transition-property:${WATCHED};transition-behavior:allow-discrete;`;

/** Where the page has set something that is no colour, the theme's stands in. */
export function readPalette(canvas: HTMLCanvasElement): Palette {
  const style = getComputedStyle(canvas);
  const colors = Object.entries(PROBES).map(([name, [variable, property]]) => {
    const isColor = CSS.supports('color', style.getPropertyValue(`--_${variable}`));
    return [name, style.getPropertyValue(isColor ? property : `--_theme-${variable}`)];
  });
  const palette = Object.fromEntries(colors) as Palette;
  // Under such an extension the well's colour is unknown. A trace of the text's colour is sure to give a faint grid on
  // it.
  const isRewritten = palette.text !== palette.writtenText;
  return isRewritten ? { ...palette, grid: `color-mix(in srgb, ${palette.text} 7%, transparent)` } : palette;
}

export function hasPictures(canvas: HTMLCanvasElement): boolean {
  const style = getComputedStyle(canvas);
  return Object.values(PICTURE_NAMES).some((name) => /url/i.test(style.getPropertyValue(`--_image-${name}`)));
}

/** The colours that the page has set itself. */
export function pagesColors(canvas: HTMLCanvasElement, palette: Palette): Partial<Palette> {
  const style = getComputedStyle(canvas);
  const isSet = (name: string): unknown => style.getPropertyValue(`--tetris-${PROBES[name as keyof Palette][0]}`);
  return Object.fromEntries(Object.entries(palette).filter(([name]) => isSet(name)));
}

/** Bombs and odd pieces take the colour of the text. */
export function colorOf(palette: Palette, kind: CellKind): string {
  return palette[kind as keyof Palette] ?? palette.text;
}
