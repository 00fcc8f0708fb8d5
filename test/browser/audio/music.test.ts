import { expect } from '@open-wc/testing';
import { renderLoop } from '../../../src/browser/audio/music.js';
import { stepsOf } from '../../../src/browser/audio/score.js';
import { BEATS_PER_MINUTE, TUNE } from '../../../src/browser/audio/tune.js';
import { between, largestDifference, peakOf, SAMPLE_RATE, Studio } from './studio.js';

const BEATS = 64;

async function studioWithMusic(seconds: number): Promise<Studio> {
  const studio = new Studio(seconds);
  studio.speaker.setVolumes(0, 1);
  await studio.startMusic();
  return studio;
}

/** A load renders the tune once, so two renders in a row outlast one that began earlier. */
async function outlastLoading(): Promise<void> {
  await renderLoop(TUNE, SAMPLE_RATE);
  await renderLoop(TUNE, SAMPLE_RATE);
}

describe('music', () => {
  let loop: Float32Array;
  before(async () => {
    loop = (await renderLoop(TUNE, SAMPLE_RATE)).getChannelData(0);
  });

  it('has sixteen full bars in every part', () => {
    for (const part of TUNE.parts) {
      const bars = part.notes.split('|').slice(0, -1);
      expect(bars.map((notes) => stepsOf({ ...part, notes }).length)).to.eql(Array(16).fill(8));
    }
  });

  for (const sampleRate of [44_100, 48_000]) {
    it(`is a whole number of beats, to the sample, at ${sampleRate} Hz`, async () => {
      expect((await renderLoop(TUNE, sampleRate)).length).to.equal((BEATS * 60 * sampleRate) / BEATS_PER_MINUTE);
    });
  }

  it('sounds on every beat, with headroom', () => {
    const beatSeconds = 60 / BEATS_PER_MINUTE;
    for (let beat = 0; beat < BEATS; beat++)
      expect(peakOf(between(loop, beat * beatSeconds, (beat + 1) * beatSeconds))).to.be.within(0.04, 0.25);
  });

  it('goes round without a click or a gap', async () => {
    const samples = await (await studioWithMusic(28)).render();
    expect(peakOf(samples.subarray(loop.length - 5, loop.length + 5))).to.be.below(0.005);
    expect(largestDifference(samples.subarray(loop.length), loop)).to.be.below(0.001);
  });

  it('ignores a second start', async () => {
    const studio = await studioWithMusic(1);
    studio.time = 0.5;
    studio.speaker.setMusicPlaying(true);
    expect(largestDifference(between(await studio.render(), 0.01), between(loop, 0.01))).to.be.below(0.001);
  });

  it('pauses, and goes on from there', async () => {
    const studio = await studioWithMusic(5);
    for (const isPlaying of [false, true, false, true]) {
      studio.time++;
      studio.speaker.setMusicPlaying(isPlaying);
    }
    const samples = await studio.render();
    expect(peakOf(between(samples, 1.01, 2))).to.equal(0);
    expect(largestDifference(between(samples, 4.01), between(loop, 2.01))).to.be.below(0.001);
  });

  it('stays silent if it was paused while it loaded', async () => {
    const studio = new Studio(1);
    studio.speaker.setVolumes(1, 1);
    studio.speaker.setMusicPlaying(true);
    studio.speaker.setMusicPlaying(false);
    await outlastLoading();
    expect(peakOf(await studio.render())).to.equal(0);
  });
});
