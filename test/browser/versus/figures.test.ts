import { expect } from '@open-wc/testing';
import { choose, control, findAll, lookAtScreen, overlayOf, settle, spyOn, termsOf } from '../../support/elements.js';
import { lose, mountMatch, piecesOf } from './support.js';

const talliesOf = (versus) => findAll(versus, 'tetris-tally').map(termsOf);

describe('pace and attack', () => {
  it('follow each lock of their own seat, and no mere move', async () => {
    const versus = await mountMatch('opponent="player"');
    versus.clock.advance(2000);
    versus.tap('hard-drop', 1);
    await settle();
    expect(talliesOf(versus)).to.deep.equal([
      { 'Pieces/s': '0', Attack: '0' },
      { 'Pieces/s': '0.5', Attack: '0' },
    ]);
    const renders = spyOn(customElements.get('tetris-tally').prototype, 'render');
    versus.tap('left', 1);
    versus.clock.advance(2000);
    await settle();
    expect(renders).to.be.empty;
  });

  it('are on the result, and in a replay as they were at that moment', async () => {
    const versus = await mountMatch('seed="test" bot-level="8" wins="1"');
    versus.clock.advance(10_000);
    lose(versus, 0);
    await settle();
    const atEnd = talliesOf(versus);
    const [own, other] = piecesOf(versus);
    expect(Number(atEnd[1].Attack)).to.be.above(0);
    expect(termsOf(overlayOf(versus))).to.include({
      'Pieces/s': `${own / 10} – ${other / 10}`,
      Attack: `0 – ${atEnd[1].Attack}`,
    });
    await lookAtScreen();
    await choose(versus, 'Watch replay');
    await control(versus, 'Position');
    expect(talliesOf(versus)[1].Attack).to.equal('0');
    versus.clock.advance(10_000);
    await settle();
    expect(talliesOf(versus)).to.deep.equal(atEnd);
  });
});
