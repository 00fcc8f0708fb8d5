// What the loader fetches for a match.
import { defineGame } from './loader-game.js';
import { bundledFeatures } from '../elements/features.js';
import { define } from '../elements/portable-element.js';
import { TetrisVersus } from '../elements/tetris-versus.js';
import { createView } from '../elements/versus/versus-view.js';
import { supplyOptions } from '../game/supply-options.js';

export function defineVersus(): void {
  supplyOptions();
  bundledFeatures.set('versus', { createView });
  if (defineGame()) define('tetris-versus', TetrisVersus);
}
