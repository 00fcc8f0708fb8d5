/** For `drawIcon`. */
export const ACTION_ICONS = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  'soft-drop': 'M5 9l7 7 7-7',
  'hard-drop': 'M12 3v12M6 10l6 6 6-6M5 21h14',
  'rotate-cw': 'M19.5 15A8 8 0 1 1 18 6.5L20 9M20 4v5h-5',
  'rotate-ccw': 'M4.5 15A8 8 0 1 0 6 6.5L4 9M4 4v5h5',
  hold: 'M4 8h15M16 4l4 4-4 4M20 16H5M8 12l-4 4 4 4',
};
