import { defineElements } from './elements.js';

export * from './elements.js';

defineElements();
