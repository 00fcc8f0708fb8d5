import { providedCode } from '../../../browser/loading/registry.js';

/** The classic script is one file for every page, so it leaves online play out. */
export function lacksOnline(): boolean {
  return !!providedCode('classic script');
}
