// What the loader fetches for a match.
import { defineGame } from './loader-game.js';
import { bundledFeatures } from '../ui/features.js';
import { define } from '../ui/portable-element.js';
import { TetrisVersus } from '../tags/versus/tetris-versus.js';
import { createView } from '../tags/versus/match/versus-view.js';
import { supplyOptions } from '../core/game/supply-options.js';

export function defineVersus(): void {
  supplyOptions();
  bundledFeatures.set('versus', { createView });
  if (defineGame()) define('tetris-versus', TetrisVersus);
}
