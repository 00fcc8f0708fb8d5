import type { Messages } from './en.js';

/** The languages beside English, by primary subtag. Each loads when a page asks for it. */
export const LANGUAGES = new Map<string, () => Promise<Messages>>([['de', async () => (await import('./de.js')).de]]);
