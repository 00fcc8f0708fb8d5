/** Long enough to avoid a click, and too short to be heard as a fade. */
export const FADE_SECONDS = 0.008;

/** A volume control that starts silent. It glides in a straight line, so that it reaches exactly 0. */
export class Fader {
  readonly input: GainNode;
  #glide = { from: 0, to: 0, startTime: 0 };

  constructor(output: AudioNode) {
    this.input = new GainNode(output.context, { gain: 0 });
    this.input.connect(output);
  }

  get isSilent(): boolean {
    return this.#glide.to === 0;
  }

  fadeTo(volume: number): void {
    const { from, to, startTime } = this.#glide;
    if (volume === to) return;
    const now = this.input.context.currentTime;
    // Firefox has no `cancelAndHoldAtTime`, which would find where an unfinished glide has got to.
    const reached = from + (to - from) * Math.min((now - startTime) / FADE_SECONDS, 1);
    this.input.gain
      .cancelScheduledValues(now)
      .setValueAtTime(reached, now)
      .linearRampToValueAtTime(volume, now + FADE_SECONDS);
    this.#glide = { from: reached, to: volume, startTime: now };
  }
}
