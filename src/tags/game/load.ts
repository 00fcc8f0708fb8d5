// What the loader, or a diagram's "Play from here", fetches for a game.
import { defineGame } from './define.js';
import { provide } from '../../browser/loading/registry.js';

defineGame();
provide('game');
