import { wantsSound } from '../../store/effective-settings.js';
import { loadFeature } from '../base/features.js';
import type { BehaviourFactory } from './behaviour.js';

/** Opens an audio context, and loads the sounds, the first time that they are wanted. */
export const sound: BehaviourFactory = (_host, store) => (signal) => {
  let context: AudioContext | undefined;

  async function open(): Promise<void> {
    if (context || !wantsSound(store)) return;
    // Safari allows sound only to a context that is made during the player's gesture, so it cannot wait for the chunk.
    context = new AudioContext();
    const audio = await loadFeature(store, 'sound', import('../../audio/game-sounds.js'));
    if (!signal.aborted) audio?.playGameSounds(context, store, signal);
  }

  signal.addEventListener('abort', () => context?.close());
  store.watch(() => [store.session.isLive], open, signal);
};
