import { defineElements } from '../elements/define-elements.js';

export * from './elements.js';

defineElements();
