import type { FumenPage, FumenSetup } from './fumen-setup.js';

/**
 * Reads a fumen string or link: the field where play starts, and the quiz's pieces or else those that the pages place.
 * Bad text rejects with an error that names the cause.
 */
export async function readFumen(text: string): Promise<FumenSetup> {
  return (await import('./fumen-setup.js')).readFumenSetup(text);
}

/** Reads every page of a fumen string or link. Bad text rejects with an error that names the cause. */
export async function readFumenPages(text: string): Promise<FumenPage[]> {
  return (await import('./fumen-comments.js')).readCommentedPages(text);
}
