import type { SoundEffect, Speaker } from '../../audio/speaker.js';
import type { Lock } from '../../engine/scorer.js';
import type { GameObserver } from '../../engine/timed-game.js';
import { isMuted, volumesOf } from '../../store/effective-settings.js';
import { loadFeature } from '../base/features.js';
import type { BehaviourFactory } from './behaviour.js';

function effectsOfLock({ placement, rows, droppedRows, isLevelUp }: Lock): SoundEffect[] {
  const effects: SoundEffect[] = [droppedRows ? 'hard-drop' : 'lock'];
  if (placement.piece.type === 'B') effects.push('blast');
  else if (rows.length) effects.push(rows.length < 4 ? 'clear' : 'four-rows');
  return isLevelUp ? [...effects, 'level-up'] : effects;
}

/** Plays the game's sounds. No audio context exists until the player has acted with the sound on. */
export const sound: BehaviourFactory = (_host, store) => (signal) => {
  const { session } = store;
  let context: AudioContext | undefined;
  let speaker: Speaker | undefined;
  let wasAwake = true;

  const play = (effect: SoundEffect): void => {
    if (wasAwake) speaker?.play(effect);
  };
  const observer: GameObserver = { moved: play, locked: (lock) => effectsOfLock(lock).forEach(play) };

  async function open(): Promise<void> {
    // Safari allows sound only to a context that is made during the player's gesture, so this cannot wait for the chunk.
    context = new AudioContext({ latencyHint: 'interactive' });
    const audio = await loadFeature(store, 'sound', import('../../audio/speaker.js'));
    if (!audio || signal.aborted) return;
    speaker = new audio.Speaker(context);
    follow();
  }

  function follow(): void {
    const { hasPlayerActed, hasFocus } = store.surroundings;
    const isAwake = !isMuted(store) && (session.isLive || hasFocus);
    if (!context && isAwake && hasPlayerActed) void open();
    if (!context || !speaker) return;
    const [effects, music] = isMuted(store) ? [0, 0] : volumesOf(store);
    session.game.observer = session.driver.playback ? null : observer;
    speaker.setVolumes(effects, music);
    speaker.setMusicPlaying(session.isLive);
    // A running context keeps the device's audio awake, even in silence.
    if (isAwake !== wasAwake || (isAwake && context.state !== 'running')) {
      context[isAwake ? 'resume' : 'suspend']().catch(() => {});
    }
    wasAwake = isAwake;
  }

  const stopListening = session.events.on('game-over', ({ reason }) => play(reason === 'goal' ? 'win' : 'game-over'));
  signal.addEventListener('abort', () => {
    stopListening();
    speaker = undefined;
    void context?.close();
  });
  store.watch(() => [session.game, session.isLive], follow, signal);
};
