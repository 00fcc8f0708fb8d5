// The fumen reader as a feature, for games and diagrams.
import { provide } from '../browser/loading/registry.js';
import { readFumenSetup, readPlayablePages } from '../core/formats/fumen-setup.js';

provide('fumen', { readFumenSetup, readPlayablePages });
