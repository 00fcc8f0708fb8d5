import { provide, registerUpFront } from '../browser/loading/registry.js';
import '../tags/game/analysis/tetris-analysis.js';
import '../tags/game/menu/tetris-menu.js';
import '../tags/game/own-layout/layout-fitter.js';
import '../tags/game/share/tetris-share.js';
import '../ui/touch/tetris-buttons.js';
import '../tags/versus/match/view.js';
import '../tags/versus/menu/tetris-opponents.js';
import '../ui/settings/tetris-settings.js';
import './small-features.js';
import { defineElements } from './elements.js';

// This script holds everything anyway, so these screens need never say that they are loading.
registerUpFront('analysis', 'menu', 'layout', 'share', 'controls', 'match', 'opponents', 'settings');
provide('classic script');
defineElements();
