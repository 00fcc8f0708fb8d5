import type { GameStore } from '../../store/game-store.js';
import { announcements } from './announcements.js';
import { attract } from './attract.js';
import { autostart } from './autostart.js';
import type { Behaviour } from './behaviour.js';
import { device } from './device.js';
import { faults } from './faults.js';
import { gamepad } from './gamepad.js';
import { keysAndFocus } from './keys-and-focus.js';
import { language } from './language.js';
import { onDemand } from './on-demand.js';
import { persistence } from './persistence.js';
import { sound } from './sound.js';
import { visibility } from './visibility.js';

// `persistence` comes before `autostart`, so that a saved game wins over a new one.
const FACTORIES = [
  device,
  language,
  faults,
  persistence,
  autostart,
  keysAndFocus,
  gamepad,
  visibility,
  announcements,
  sound,
  attract,
  onDemand,
];

export function createBehaviours(host: HTMLElement, store: GameStore): Behaviour[] {
  return FACTORIES.map((create) => create(host, store));
}
