import { seededRandom } from '../../core/engine/random.js';
import { notesOf, secondsOf, type Part, type Score } from './score.js';

// Every note rises from silence and returns to it, since a jump in the signal is heard as a click.
const ATTACK_SECONDS = 0.004;
const RELEASE_SECONDS = 0.008;
/** The share of its level that a note has left when its release begins. */
const DECAYED_SHARE = 0.25;
/** Above this, the overtones of a square wave are shrill. */
const SQUARE_CUTOFF_HERTZ = 3200;
const NOISE_FRAMES = 2 ** 15;
const NOISE_RESOLUTION = 2 ** 16;

interface Voice {
  readonly source: AudioScheduledSourceNode;
  readonly pitch: AudioParam;
  readonly output: AudioNode;
}

/** Plays scores into one node. A part costs the same few nodes, however many notes it has. */
export class Synth {
  readonly #output: AudioNode;
  #noise?: AudioBuffer;

  constructor(output: AudioNode) {
    this.#output = output;
  }

  /** `startTime` is in seconds, on the context's clock. */
  play(score: Score, startTime: number): void {
    const timeOf = (step: number): number => startTime + step * score.stepSeconds;
    for (const part of score.parts) {
      const { source, pitch, output } = this.#createVoice(part.wave);
      const envelope = new GainNode(this.#output.context, { gain: 0 });
      for (const { startStep, endStep, startHertz, endHertz } of notesOf(part)) {
        const [start, end] = [timeOf(startStep), timeOf(endStep)];
        pitch.setValueAtTime(startHertz, start).exponentialRampToValueAtTime(endHertz, end - RELEASE_SECONDS);
        envelope.gain
          .setValueAtTime(0, start)
          .linearRampToValueAtTime(part.level, start + ATTACK_SECONDS)
          .exponentialRampToValueAtTime(part.level * DECAYED_SHARE, end - RELEASE_SECONDS)
          .linearRampToValueAtTime(0, end);
      }
      output.connect(envelope).connect(this.#output);
      source.onended = () => envelope.disconnect();
      source.start(startTime);
      source.stop(startTime + secondsOf(score));
    }
  }

  #createVoice(wave: Part['wave']): Voice {
    const { context } = this.#output;
    if (wave === 'noise') {
      this.#noise ??= createNoise(context);
      const source = new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true });
      const band = new BiquadFilterNode(context, { type: 'bandpass' });
      return { source, pitch: band.frequency, output: source.connect(band) };
    }
    const source = new OscillatorNode(context, { type: wave });
    if (wave !== 'square') return { source, pitch: source.frequency, output: source };
    const softener = new BiquadFilterNode(context, { type: 'lowpass', frequency: SQUARE_CUTOFF_HERTZ });
    return { source, pitch: source.frequency, output: source.connect(softener) };
  }
}

function createNoise(context: BaseAudioContext): AudioBuffer {
  const random = seededRandom('noise');
  const buffer = context.createBuffer(1, NOISE_FRAMES, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let frame = 0; frame < NOISE_FRAMES; frame++)
    samples[frame] = (2 * random(NOISE_RESOLUTION)) / NOISE_RESOLUTION - 1;
  return buffer;
}
