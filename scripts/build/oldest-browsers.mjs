/** The oldest browsers in which the game must play. */
export const OLDEST_BROWSERS = { chrome: 111, safari: 16.4, firefox: 115 };
