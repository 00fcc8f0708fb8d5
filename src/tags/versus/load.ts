// What the loader fetches for a match.
import { defineGame } from '../game/define.js';
import { registerUpFront } from '../../browser/loading/registry.js';
import { define } from '../../ui/portable-element.js';
import './match/view.js';
import { TetrisVersus } from './tetris-versus.js';

registerUpFront('match');
if (defineGame()) define('tetris-versus', TetrisVersus);
