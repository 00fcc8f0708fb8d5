import { provide } from '../../browser/loading/registry.js';
import { define } from '../portable-element.js';
import { TetrisControls } from './tetris-controls.js';

define('tetris-controls', TetrisControls);
provide('controls');
