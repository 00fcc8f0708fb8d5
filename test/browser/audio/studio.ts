import { Speaker } from '../../../src/browser/audio/speaker.js';

export const SAMPLE_RATE = 48_000;

/** WebKit collects the script object of a context that only its nodes refer to, and the overrides go with it. */
const retainedContexts: OfflineAudioContext[] = [];

/** A speaker on an offline context, whose clock the test sets before anything is rendered. */
export class Studio {
  readonly context: OfflineAudioContext;
  readonly speaker: Speaker;
  /** What the speaker reads as the current time, in seconds. Firefox cannot suspend an offline render. */
  time = 0;

  constructor(seconds: number) {
    this.context = new OfflineAudioContext(1, seconds * SAMPLE_RATE, SAMPLE_RATE);
    Object.defineProperty(this.context, 'currentTime', { get: () => this.time });
    retainedContexts.push(this.context);
    this.speaker = new Speaker(this.context);
  }

  /** Resolves once the tune has loaded and the speaker has made a source for it. */
  startMusic(): Promise<void> {
    return new Promise((resolve) => {
      this.context.createBufferSource = () => {
        resolve();
        return new AudioBufferSourceNode(this.context);
      };
      this.speaker.setMusicPlaying(true);
    });
  }

  async render(): Promise<Float32Array> {
    return (await this.context.startRendering()).getChannelData(0);
  }
}

export function between(samples: Float32Array, startSeconds: number, endSeconds = Infinity): Float32Array {
  return samples.subarray(Math.round(startSeconds * SAMPLE_RATE), Math.round(endSeconds * SAMPLE_RATE));
}

export function peakOf(samples: Float32Array): number {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

export function energyOf(samples: Float32Array): number {
  return samples.reduce((sum, sample) => sum + sample ** 2, 0);
}

export function largestDifference(a: Float32Array, b: Float32Array): number {
  return peakOf(a.map((sample, index) => sample - b[index]));
}

export function withoutSilentEnds(samples: Float32Array): Float32Array {
  const isSounding = (sample: number): boolean => Math.abs(sample) > 1e-5;
  return samples.subarray(samples.findIndex(isSounding), samples.findLastIndex(isSounding) + 1);
}
