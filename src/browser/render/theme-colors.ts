// The colours of the game and of diagrams.

// prettier-ignore
export const COLOR_NAMES = [
  'background', 'panel', 'well', 'grid', 'line', 'text', 'accent', 'garbage',
  'piece-i', 'piece-o', 'piece-t', 'piece-s', 'piece-z', 'piece-j', 'piece-l',
];

/** In the order of `COLOR_NAMES`. */
// prettier-ignore
export const THEME_COLORS = {
  dark: [
    '#0d0f12', '#14161c', '#090a0d', '#15181f', '#272c38', '#e7eaf1', '#3ed6c0', '#646b7c',
    '#3fcfdd', '#e6b73c', '#a765e6', '#68d06a', '#e26363', '#5c8cf0', '#ef913c',
  ],
  light: [
    '#eceef2', '#f9fafc', '#ffffff', '#eceef3', '#cdd2dc', '#171a21', '#067063', '#868d9c',
    '#139fb0', '#cf9a08', '#9750dc', '#38a340', '#d94a4a', '#3f72e0', '#e0741a',
  ],
  retro: [
    '#10102c', '#000000', '#000000', '#12122a', '#7878c8', '#fcfcfc', '#f8d848', '#8c8c8c',
    '#38bcf8', '#f8c018', '#c848e8', '#48c828', '#f03820', '#3868f8', '#f88020',
  ],
  contrast: [
    '#000000', '#000000', '#000000', '#303030', '#ffffff', '#ffffff', '#ffee00', '#aaaaaa',
    '#33ffff', '#ffee33', '#f088ff', '#44ee55', '#ff6b6b', '#77aaff', '#ffa033',
  ],
};

/** Under forced colours, in the same order. The pieces take `CanvasText`. */
export const SYSTEM_COLORS = [
  'Canvas',
  'Canvas',
  'Canvas',
  'Canvas',
  'CanvasText',
  'CanvasText',
  'Highlight',
  'GrayText',
];
