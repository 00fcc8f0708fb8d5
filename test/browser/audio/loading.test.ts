import { expect } from '@open-wc/testing';
import { spyOn } from '../../support/elements.js';
import { Studio } from './studio.js';

describe('loading the music', () => {
  it('waits until the music plays at a volume above 0', async () => {
    const renderings = spyOn(OfflineAudioContext.prototype, 'startRendering');
    const [muted, paused, playing] = [new Studio(1), new Studio(1), new Studio(1)];
    muted.speaker.setVolumes(1, 0);
    muted.speaker.setMusicPlaying(true);
    paused.speaker.setVolumes(1, 1);
    playing.speaker.setVolumes(1, 1);
    await playing.startMusic();
    // Imports of one module resolve in order, so a load by either of the others would have rendered before this one.
    expect(renderings).to.have.length(1);
  });
});
