// What the loader fetches for a game. The parts that other entries supply at once are features here.
import { defineGame } from '../tags/game/define.js';
import { feature, FEATURES } from '../ui/features.js';

Object.assign(FEATURES, {
  options: feature({
    title: 'options',
    role: 'game',
    isWanted: ({ settings }) => settings.awaited.includes('options'),
    load: () => import('../core/game/supply-options.js'),
    attach: ({ supplyOptions }, { store }) => store.changeSettings(supplyOptions),
  }),
  storage: feature({
    title: 'saved games',
    role: 'game',
    isWanted: ({ settings }) => settings.awaited.includes('storage'),
    load: () => import('../store/storage/supply-storage.js'),
    attach: ({ supplyStorage }, { store }) => store.changeSettings(supplyStorage),
  }),
});

export { defineGame };
