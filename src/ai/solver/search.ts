import type { PiecePlacement } from '../../core/position/placements.js';

/** A search that pauses now and then, so that whoever runs it can look at the time. */
export type Search<Result> = Generator<void, Result, void>;

export type Solution = { status: 'solved'; moves: PiecePlacement[] } | { status: 'impossible' } | { status: 'unknown' };
