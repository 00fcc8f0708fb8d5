import { expect } from '@open-wc/testing';
import { mountPlaying, play, settle, wellOf } from '../../support/elements.js';

/** Whether anything is painted in the middle of a cell. */
function isPainted(game, x, y) {
  const canvas = wellOf(game);
  const size = canvas.width / 10;
  const [, , , alpha] = canvas.getContext('2d').getImageData((x + 0.5) * size, (19.5 - y) * size, 1, 1).data;
  return alpha > 0;
}

const tower = (rows) => `board="${'X........./'.repeat(rows)}"`;

describe('the well', () => {
  it('tints its top four rows once the stack reaches them', async () => {
    const safe = await mountPlaying(tower(16));
    expect(isPainted(safe, 9, 16)).to.be.false;
    const near = await mountPlaying(tower(17));
    expect([15, 16, 19].map((y) => isPainted(near, 9, y))).to.eql([false, true, true]);
  });

  it('shows a cleared row of stages as white, then empty, then filled from above', async () => {
    const game = await mountPlaying('rules="stages" queue="I" board="X........./XXX....XXX"');
    const seen = [];
    for (const script of ['soft*2 sonic hard', '500', '500']) {
      play(game, script);
      await settle();
      seen.push([isPainted(game, 0, 0), isPainted(game, 0, 1)]);
    }
    expect(seen).to.eql([
      [true, true],
      [false, true],
      [true, false],
    ]);
  });

  for (const [rules, hasGhost] of Object.entries({ standard: true, guideline: true, bomb: true, stages: false })) {
    it(`shows ${hasGhost ? 'a' : 'no'} ghost under ${rules}`, async () => {
      const game = await mountPlaying(`rules="${rules}" queue="O"`);
      expect(isPainted(game, 4, 0)).to.equal(hasGhost);
    });
  }
});
