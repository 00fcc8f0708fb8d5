import { wantsSound } from '../../store/effective-settings.js';
import { loadFeature, onceWhen } from '../base/features.js';
import type { BehaviourFactory } from './behaviour.js';

/** `null` in a browser that has Web Audio switched off, or no audio device. */
function createContext(): AudioContext | null {
  try {
    return new AudioContext();
  } catch {
    return null;
  }
}

/** Opens an audio context, and loads the sounds, the first time that they are wanted. */
export const sound: BehaviourFactory = (_host, store) => (signal) => {
  const isNeeded = (): boolean => wantsSound(store);
  const open = onceWhen(isNeeded, async () => {
    // Safari allows sound only to a context that is made during the player's gesture, so it cannot wait for the chunk.
    const context = createContext();
    if (!context) return;
    signal.addEventListener('abort', () => context.close());
    const audio = await loadFeature(store, 'sound', import('../../audio/game-sounds.js'));
    if (!signal.aborted) audio?.playGameSounds(context, store, signal);
  });

  store.follow(open, signal);
};
