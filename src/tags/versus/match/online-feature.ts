import { providedCode } from '../../../browser/loading/registry.js';
import type { Feature } from '../../../store/features.js';
import type { Store } from '../../../store/store.js';
import type { VersusSettings } from '../settings.js';

/** The classic script is one file for every page, so it leaves online play out. */
export function lacksOnline(): boolean {
  return !!providedCode('classic script');
}

export const ONLINE_FEATURE: Feature<Store> = {
  get title() {
    return `online match${lacksOnline() ? '. The classic script has no online play, so use loader.js' : ''}`;
  },
  isWanted: ({ page }) => (page as VersusSettings).values.opponent === 'online',
  load: () => import('../online/online.js'),
  blocksGame: true,
};
