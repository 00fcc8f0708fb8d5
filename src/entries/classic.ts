import * as analysis from '../elements/analysis/tetris-analysis.js';
import { bundledFeatures } from '../elements/features.js';
import * as menu from '../elements/screens/tetris-menu.js';
import * as settings from '../elements/screens/tetris-settings.js';
import * as share from '../elements/screens/tetris-share.js';
import * as versus from '../elements/versus/versus-view.js';
import { defineElements } from './elements.js';

// This script holds everything anyway, so these screens need never say that they are loading.
bundledFeatures.set('menu', menu).set('settings', settings).set('share', share).set('versus', versus);
bundledFeatures.set('analysis', analysis);
defineElements();
