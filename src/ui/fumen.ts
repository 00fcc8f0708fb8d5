// The fumen reader as a feature, for games and diagrams.
import { provide } from '../browser/loading/registry.js';
import { openFumen, readFumenSetup } from '../core/formats/fumen-setup.js';

provide('fumen', { openFumen, readFumenSetup });
