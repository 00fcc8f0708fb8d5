/** Lines on a square of 24. */
export const ICONS = {
  undo: 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3',
  rotate: 'M20 4v5h-5m5 0a8 8 0 1 0 .4 4',
  erase: 'M9 20 4 15 14 5l7 7-8 8H9h12M8 11l7 7',
  mirror: 'M12 3v18M8 7 3 17h5zm8 0 5 10h-5z',
  clear: 'M4 4h16v16H4zm5 5 6 6m0-6-6 6',
  previous: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
};
