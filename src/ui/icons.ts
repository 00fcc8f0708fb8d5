import { html, type TemplateResult } from 'lit';

/** Strokes in a box of 24 by 24. */
const ICONS = {
  undo: 'M8 4L3 9l5 5M4 9h11a5 5 0 0 1 0 11h-4',
  pause: 'M8 5v14M16 5v14',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  close: 'M6 6l12 12M18 6L6 18',
  play: 'M7 4l13 8-13 8z',
  sound: 'M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  muted: 'M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6',
};

export type IconName = keyof typeof ICONS;

export function drawIcon(strokes: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${strokes}></path></svg>`;
}

export function icon(name: IconName): TemplateResult {
  return drawIcon(ICONS[name]);
}
