import { EFFECTS, type SoundEffect } from './effects.js';
import { FADE_SECONDS, Fader } from './fader.js';
import { Music } from './music.js';
import { secondsOf } from './score.js';
import { Synth } from './synth.js';

/** Any faster, and the repeats of a short effect merge into a buzz. */
const MIN_REPEAT_SECONDS = 0.03;

/** All the sound of one game. It is silent until it is given volumes, and does nothing once its context is closed. */
export class Speaker {
  readonly #context: BaseAudioContext;
  readonly #effectsFader: Fader;
  readonly #musicFader: Fader;
  readonly #synth: Synth;
  readonly #music: Music;
  /** When each effect may next start, in seconds on the context's clock. */
  readonly #readyTimes = new Map<SoundEffect, number>();
  #isMusicPlaying = false;

  constructor(context: BaseAudioContext) {
    this.#context = context;
    this.#effectsFader = new Fader(context.destination);
    this.#musicFader = new Fader(context.destination);
    this.#synth = new Synth(this.#effectsFader.input);
    this.#music = new Music(this.#musicFader.input);
  }

  /** Each is from 0 to 1. At 0, sounds that are under way fall silent too, and the music waits where it is. */
  setVolumes(effects: number, music: number): void {
    if (this.#isClosed) return;
    this.#effectsFader.fadeTo(effects);
    this.#musicFader.fadeTo(music);
    this.#updateMusic();
  }

  /** A repeat is dropped until the effect is half over, so at most two of a kind ever overlap. */
  play(effect: SoundEffect): void {
    if (this.#isClosed || this.#effectsFader.isSilent) return;
    // Starting a little ahead lets a change of volume finish, and keeps the attack out of the audio thread's past.
    const startTime = this.#context.currentTime + FADE_SECONDS;
    if (startTime < (this.#readyTimes.get(effect) ?? 0)) return;
    const score = EFFECTS[effect];
    this.#readyTimes.set(effect, startTime + Math.max(secondsOf(score) / 2, MIN_REPEAT_SECONDS));
    this.#synth.play(score, startTime);
  }

  /** The music goes on from where it was paused. */
  setMusicPlaying(isPlaying: boolean): void {
    if (this.#isClosed) return;
    this.#isMusicPlaying = isPlaying;
    this.#updateMusic();
  }

  get #isClosed(): boolean {
    return this.#context.state === 'closed';
  }

  #updateMusic(): void {
    this.#music.setPlaying(this.#isMusicPlaying && !this.#musicFader.isSilent);
  }
}
