import type { Feature } from '../../../store/features.js';
import type { Store } from '../../../store/store.js';
import type { VersusSettings } from '../settings.js';
import { lacksOnline } from './lacks-online.js';

export const ONLINE_FEATURE: Feature<Store> = {
  get title() {
    return `online match${lacksOnline() ? '. The classic script has no online play, so use loader.js' : ''}`;
  },
  isWanted: ({ page }) => (page as VersusSettings).values.opponent === 'online',
  load: () => import('../online/online.js'),
  blocksGame: true,
};
