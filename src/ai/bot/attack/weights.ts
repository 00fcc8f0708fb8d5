/** The cost of one of each thing that the attacking bot counts. Lower is better. */
export type Weights = Readonly<typeof FIERCE>;

/** Plays for attack. These come from 1,000 rounds of `npm run tune`, which goes on from whatever is here. */
export const FIERCE = {
  /** A row of garbage that a clear sends. */
  attack: -132,
  /** A clear that breaks a back-to-back run, and each of its rows. */
  burn: 112,
  burntRow: 27,
  /** A T-spin of one row, which sends little for its T. */
  spinSingle: 49,
  /** A T that clears nothing by a spin. */
  wastedT: 127,
  /** The next T-spin or four-row clear would be back to back. */
  streak: -67,
  /** A T in hold. */
  heldT: -21,
  /** A place for a T-spin of two rows, and each other cell that those rows still need. */
  slot: -128,
  slotGap: 28,
  /** A row, of up to four, that an I would clear in the lowest column. */
  readyRow: -18,
  /** The lowest column is at a wall, or next to one, where no slot can be built over it. */
  wallWell: 19,
  nearWallWell: 32,
  /** A row of height between neighbouring columns, the lowest column apart, and the square of that height. */
  step: 15,
  cliff: 4,
  /** A change between filled and empty along a row. */
  edge: 12,
  /** An empty cell right under a filled one, and the same where a piece can slide in from the side. */
  hole: 201,
  overhang: 79,
  /** A row that its holes keep from clearing. */
  holedRow: 49,
  /** A filled cell over a hole. */
  lid: 11,
  /** A row of the stack, and the square of its rows above two fifths of the well. */
  height: 11,
  danger: 14,
  /** A row of garbage that has risen, or still waits. */
  garbageRow: 19,
};

/** Keeps the stack low and takes any clear, so it sends little. */
export const GENTLE: Weights = {
  attack: 0,
  burn: 0,
  burntRow: -20,
  spinSingle: 0,
  wastedT: 0,
  streak: 0,
  heldT: 0,
  slot: 0,
  slotGap: 0,
  readyRow: 0,
  wallWell: 0,
  nearWallWell: 0,
  step: 14,
  cliff: 3,
  edge: 20,
  hole: 150,
  overhang: 130,
  holedRow: 50,
  lid: 8,
  height: 15,
  danger: 6,
  garbageRow: 0,
};
