import { html, type TemplateResult } from 'lit';

/** Strokes in a box of 24 by 24. */
const ICONS = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  'soft-drop': 'M5 9l7 7 7-7',
  'hard-drop': 'M12 3v12M6 10l6 6 6-6M5 21h14',
  'rotate-cw': 'M19.5 15A8 8 0 1 1 18 6.5L20 9M20 4v5h-5',
  'rotate-ccw': 'M4.5 15A8 8 0 1 0 6 6.5L4 9M4 4v5h5',
  hold: 'M4 8h15M16 4l4 4-4 4M20 16H5M8 12l-4 4 4 4',
  undo: 'M8 4L3 9l5 5M4 9h11a5 5 0 0 1 0 11h-4',
  pause: 'M8 5v14M16 5v14',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  close: 'M6 6l12 12M18 6L6 18',
  play: 'M7 4l13 8-13 8z',
  sound: 'M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  muted: 'M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6',
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]}></path></svg>`;
}
