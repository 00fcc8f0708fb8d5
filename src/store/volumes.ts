// Apart from effective-settings.ts, so that it loads only with the sound or the settings.
import type { GameStore } from './game-store.js';

const EFFECTS_VOLUME = 0.7;
const MUSIC_VOLUME = 0.5;

/** The player's, or else the rule set's. Each is from 0 to 1. */
export function volumesOf({ preferences, session }: GameStore): [effects: number, music: number] {
  const hasMusic = session.game.presentation.music;
  return [preferences.effectsVolume ?? EFFECTS_VOLUME, preferences.musicVolume ?? (hasMusic ? MUSIC_VOLUME : 0)];
}
