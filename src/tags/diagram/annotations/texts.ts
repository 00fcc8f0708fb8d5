/** The English texts that only annotations need. Their translations are with the diagram's others. */
export const annotationTexts = {
  mark: 'Row {row}, column {columns}: {mark}.',
  ghost: 'ghost {piece}',
  cross: 'cross',
  ring: 'ring',
  hold: 'Hold: {pieces}.',
  queue: 'Next: {pieces}.',
  garbage: 'Garbage row: {cells}.',
};
