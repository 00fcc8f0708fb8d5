import { expect } from '@open-wc/testing';
import { Studio } from './studio.js';

function wasTuneFetched(): boolean {
  return performance.getEntriesByType('resource').some(({ name }) => name.includes('/audio/tune.'));
}

// This has a file, and so a page, of its own, because the other tests load the tune.
describe('loading the music', () => {
  it('waits until the music plays at a volume above 0', async () => {
    const [muted, paused] = [new Studio(1), new Studio(1)];
    muted.speaker.setVolumes(1, 0);
    muted.speaker.setMusicPlaying(true);
    paused.speaker.setVolumes(1, 1);
    // A request that is made later, and answered, shows that there was time for the tune to arrive.
    await (await fetch(import.meta.url)).text();
    expect(wasTuneFetched()).to.be.false;
    await paused.startMusic();
    expect(wasTuneFetched()).to.be.true;
  });
});
