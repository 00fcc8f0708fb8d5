// The feature that an editor loads when the author asks whether a puzzle can be solved.
import { solveRate, type SolveRate } from '../../../ai/drills/solve-rate.js';
import { provide } from '../../../browser/loading/registry.js';

export type Verdict = SolveRate;
export type Judge = typeof solveRate;

// A plain queue is a pattern with one queue.
provide<Judge>('editor solver', solveRate);
