import { importChunk } from '../chunks/import-chunk.js';
import type { FumenSetup } from './fumen-setup.js';

/**
 * Reads a fumen string or link: the field where play starts, and the quiz's pieces or else those that the pages place.
 * Bad text rejects with an error that names the cause.
 */
export async function readFumen(text: string): Promise<FumenSetup> {
  return (await importChunk(() => import('./fumen-setup.js'))).readFumenSetup(text);
}
