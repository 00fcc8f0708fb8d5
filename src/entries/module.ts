// `tetris-game.js`, for a page with no build step.
import { defineElements } from './elements.js';

export * from './elements.js';

defineElements();
