import { expect } from '@open-wc/testing';
import { EFFECTS, type SoundEffect } from '../../../src/browser/audio/effects.js';
import { Speaker } from '../../../src/browser/audio/speaker.js';
import { between, energyOf, largestDifference, peakOf, SAMPLE_RATE, Studio, withoutSilentEnds } from './studio.js';

const ALL_EFFECTS = Object.keys(EFFECTS) as SoundEffect[];

function record(effects: SoundEffect[], volume = 1): Promise<Float32Array> {
  const studio = new Studio(2);
  studio.speaker.setVolumes(volume, 0);
  for (const effect of effects) studio.speaker.play(effect);
  return studio.render();
}

describe('sound effects', () => {
  for (const effect of ALL_EFFECTS) {
    it(`plays ${effect} audibly and briefly, with headroom and soft edges`, async () => {
      const sound = withoutSilentEnds(await record([effect]));
      const peak = peakOf(sound);
      expect(peak).to.be.within(0.03, 0.4);
      expect(sound.length / SAMPLE_RATE).to.be.within(0.02, 1.5);
      expect(peakOf(sound.subarray(0, 10)), 'first samples').to.be.below(peak / 10);
      expect(peakOf(sound.subarray(-10)), 'last samples').to.be.below(peak / 50);
    });
  }

  it('makes four rows longer and fuller than a clear', async () => {
    const clear = withoutSilentEnds(await record(['clear']));
    const fourRows = withoutSilentEnds(await record(['four-rows']));
    expect(fourRows.length).to.be.above(2 * clear.length);
    expect(energyOf(fourRows)).to.be.above(3 * energyOf(clear));
  });

  it('plays nine shifts at one instant as one', async () => {
    expect(largestDifference(await record(Array(9).fill('shift')), await record(['shift']))).to.equal(0);
  });

  it('repeats a soft drop that comes every millisecond, and no louder', async () => {
    const studio = new Studio(1);
    studio.speaker.setVolumes(1, 0);
    for (; studio.time < 1; studio.time += 0.001) studio.speaker.play('soft-drop');
    const onePeak = peakOf(await record(['soft-drop']));
    expect(peakOf(between(await studio.render(), 0.9))).to.be.closeTo(onePeak, onePeak / 5);
  });

  it('does not clip with every effect at once, over the music, at full volume', async () => {
    const studio = new Studio(30);
    studio.speaker.setVolumes(1, 1);
    await studio.startMusic();
    for (; studio.time < 28; studio.time += 1.3) ALL_EFFECTS.forEach((effect) => studio.speaker.play(effect));
    expect(peakOf(await studio.render())).to.be.within(0.4, 0.99);
  });

  it('scales with the volume', async () => {
    expect(peakOf(await record(['blast'], 0.5))).to.be.closeTo(peakOf(await record(['blast'])) / 2, 0.001);
  });

  it('is silent when muted', async () => {
    expect(peakOf(await record(ALL_EFFECTS, 0))).to.equal(0);
  });

  it('silences effects and music that are under way', async () => {
    const studio = new Studio(1);
    studio.speaker.setVolumes(1, 1);
    await studio.startMusic();
    studio.speaker.play('win');
    for (studio.time = 0.5; studio.time < 1; studio.time += 0.001) studio.speaker.setVolumes(0, 0);
    const samples = await studio.render();
    expect(peakOf(between(samples, 0.5, 0.505)), 'the fade').to.be.above(0.01);
    expect(peakOf(between(samples, 0.51))).to.equal(0);
  });

  it('takes every call after its context has closed', async () => {
    const context = new AudioContext();
    const speaker = new Speaker(context);
    speaker.setVolumes(1, 1);
    speaker.setMusicPlaying(true);
    await context.close();
    expect(() => {
      speaker.play('blast');
      speaker.setMusicPlaying(false);
      speaker.setVolumes(0.5, 0.5);
      new Speaker(context).setMusicPlaying(true);
    }).not.to.throw();
  });
});
