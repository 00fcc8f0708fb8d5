import type { Store } from '../../store/store.js';

const EFFECTS_VOLUME = 0.7;
const MUSIC_VOLUME = 0.5;

/** Each is from 0 to 1. */
export function volumesOf({ player, session }: Store): [effects: number, music: number] {
  const { effectsVolume, musicVolume } = player.preferences;
  return [effectsVolume ?? EFFECTS_VOLUME, musicVolume ?? (session.game.presentation.music ? MUSIC_VOLUME : 0)];
}
