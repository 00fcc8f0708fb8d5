import type { PieceType } from '../../engine/piece.js';

/** Two hues for each of ten levels, which then repeat. Neighbours differ in both. */
// prettier-ignore
const HUES = [[218, 172], [128, 62], [292, 338], [205, 98], [344, 158], [164, 248], [8, 42], [268, 2], [226, 16], [28, 190]];

/** The pieces of a level share three colours: one for J and S, one for L and Z, and a pale one for I, O and T. */
export function levelColors(level: number, isOnLight: boolean): Partial<Record<PieceType, string>> {
  const [first, second] = HUES[level % HUES.length];
  const color = (hue: number, saturation: number, lightness: number): string =>
    `hsl(${hue} ${saturation}% ${isOnLight ? 0.72 * lightness : lightness}%)`;
  const [plain, left, right] = [color(first, 34, 80), color(first, 68, 58), color(second, 68, 56)];
  return { I: plain, O: plain, T: plain, J: left, S: left, L: right, Z: right };
}
