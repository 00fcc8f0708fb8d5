/** The oldest browsers in which the game must play. */
export const OLDEST_BROWSERS = { chrome: 111, safari: 16.4, firefox: 115 };

/** The same, as Vite and esbuild take them. */
export const TARGET = Object.entries(OLDEST_BROWSERS).map(([browser, oldest]) => browser + oldest);
