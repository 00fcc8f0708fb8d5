import { loadFeature } from '../loading/registry.js';
import { FADE_SECONDS, Fader } from './fader.js';
import { secondsOf, type Score } from './score.js';
import { Synth } from './synth.js';

/** Renders one pass, off the main thread. Every note must end within it, so that it loops without a click. */
export function renderLoop(score: Score, sampleRate: number): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(1, Math.round(secondsOf(score) * sampleRate), sampleRate);
  new Synth(context.destination).play(score, 0);
  return context.startRendering();
}

/** The music between one start and the next pause. */
interface Stretch {
  readonly source: AudioBufferSourceNode;
  readonly fader: Fader;
  readonly startTime: number;
}

/** Loops the tune, which it loads when first asked to play. The audio clock keeps the tempo, so there is no timer. */
export class Music {
  readonly #output: AudioNode;
  #loop?: AudioBuffer;
  #stretch?: Stretch;
  #isPlaying = false;
  #isLoading = false;
  #playedSeconds = 0;

  constructor(output: AudioNode) {
    this.#output = output;
  }

  setPlaying(isPlaying: boolean): void {
    if (isPlaying === this.#isPlaying) return;
    this.#isPlaying = isPlaying;
    if (!isPlaying) this.#pause();
    else if (this.#loop) this.#resume(this.#loop);
    else if (!this.#isLoading) void this.#load();
  }

  async #load(): Promise<void> {
    this.#isLoading = true;
    try {
      const tune = await loadFeature<Score>('tune', () => import('./tune.js'));
      this.#loop = await renderLoop(tune, this.#output.context.sampleRate);
      if (this.#isPlaying && this.#output.context.state !== 'closed') this.#resume(this.#loop);
    } catch {
      // The game goes on without music, and the next start tries again.
    } finally {
      this.#isLoading = false;
    }
  }

  #resume(loop: AudioBuffer): void {
    const { context } = this.#output;
    const source = context.createBufferSource();
    const fader = new Fader(this.#output);
    const startTime = context.currentTime;
    source.buffer = loop;
    source.loop = true;
    source.onended = () => fader.input.disconnect();
    source.connect(fader.input);
    source.start(startTime, this.#playedSeconds % loop.duration);
    fader.fadeTo(1);
    this.#stretch = { source, fader, startTime };
  }

  #pause(): void {
    if (!this.#stretch) return;
    const { source, fader, startTime } = this.#stretch;
    const now = this.#output.context.currentTime;
    fader.fadeTo(0);
    source.stop(now + FADE_SECONDS);
    this.#playedSeconds += now - startTime;
    this.#stretch = undefined;
  }
}
