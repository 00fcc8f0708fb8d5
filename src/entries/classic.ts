import * as analysis from '../tags/game/analysis/tetris-analysis.js';
import { bundledFeatures } from '../ui/features.js';
import * as menu from '../tags/game/menu/tetris-menu.js';
import * as settings from '../ui/settings/tetris-settings.js';
import * as share from '../tags/game/share/tetris-share.js';
import * as versus from '../tags/versus/match/versus-view.js';
import { defineElements } from './elements.js';

// This script holds everything anyway, so these screens need never say that they are loading.
bundledFeatures.set('menu', menu).set('settings', settings).set('share', share).set('versus', versus);
bundledFeatures.set('analysis', analysis);
defineElements();
