import { describe, it } from 'node:test';
import { expect } from 'chai';
import { restoreGame, verifyReplay } from 'tetris-game-element/engine';
import { contentOf, HUNDRED_HOURS, pack, seal, writeReplay } from '../../support/headless-replays.mjs';
import { play, start, times } from '../../support/headless.mjs';

const GAME = play(start({ rules: 'guideline', seed: 'é\n🎮' }), 'cw 90 +left 300 -left hard hold 2000 +soft 50.5');
const REPLAY = GAME.getReplay();

const errorOf = (text) => verifyReplay(text).error;
const escaped = (text) => text.replace(/[^a-z]/gi, (character) => `%${character.charCodeAt(0).toString(16)}`);

describe('replay text', () => {
  it('is safe in a URL', () => {
    expect(encodeURIComponent(REPLAY)).to.equal(REPLAY);
  });

  it('is written as documented', () => {
    const game = play(start(), '3 hard 300 +left 7.5');
    const options = verifyReplay(game.getReplay()).options;
    const header = { options, revision: 1, time: 310, carry: 0.5, stopped: false, assisted: false };
    const inputs = [
      [3, 4],
      [300, 9],
    ];
    expect(game.getReplay()).to.equal(writeReplay(header, inputs, 2));
  });

  it('is read as documented, for every code', () => {
    const script = 'left right soft sonic hard cw ccw half hold +left +right +soft -left -right -soft'.split(' ');
    const inputs = script.map((_, code) => [20, code]);
    const text = writeReplay({ options: { seed: 'test', rules: 'guideline' }, time: 300 }, inputs);
    expect(restoreGame(text).getReplay()).to.equal(
      play(start({ rules: 'guideline' }), `20 ${script.join(' 20 ')}`).getReplay(),
    );
  });

  for (const [form, text] of Object.entries({
    'line breaks': REPLAY.replace(/.{60}/g, '$&\r\n'),
    spaces: ` ${REPLAY.replace(/.{7}/g, '$& ')}\t`,
    'invisible breaks': REPLAY.replace(/.{9}/g, '$&\u200b\u00ad'),
    'words after it': `${REPLAY} beat that`,
    'line breaks and words': `Look: ${REPLAY.replace(/.{20}/g, '$&\n')}\n100 points`,
    'words in a form': String(new URLSearchParams({ replay: `${REPLAY} beat that` })),
    'the underscores of italics': `_${REPLAY}_`,
    quotes: `"${REPLAY}".`,
    'a link': `https://example.com/play?theme=dark&replay=${REPLAY}&sound=on#top`,
    'percent-escapes': escaped(REPLAY),
    'doubled escapes': encodeURIComponent(escaped(REPLAY)),
    'a form that was given wrapped text': String(new URLSearchParams({ replay: REPLAY.replace(/.{60}/g, '$& \n') })),
  })) {
    it(`survives ${form}`, () => {
      expect(verifyReplay(text).snapshot).to.eql(GAME.snapshot());
    });
  }

  it('is said to be cut short, wherever it is cut', () => {
    for (let length = 5; length < REPLAY.length; length++)
      expect(errorOf(REPLAY.slice(0, length))).to.match(/cut short/);
  });

  it('is said to be altered, whichever character of its content changes', () => {
    for (let index = 'TGR1-000-'.length; index < REPLAY.length; index++) {
      const other = REPLAY[index] === 'a' ? 'b' : 'a';
      expect(errorOf(REPLAY.slice(0, index) + other + REPLAY.slice(index + 1))).to.match(/altered/);
    }
  });

  for (const [what, text, message] of [
    ['nothing', undefined, /no text/],
    ['an object', {}, /no text/],
    ['other text', 'hello', /not a replay/],
    ['an addition', `${REPLAY}A`, /altered/],
    ['a later version', seal('AAAA', 3), /version 3.*later release/],
    ['a later revision', writeReplay({ revision: 2 }), /revision 2 of the standard rules/],
    ['too many characters', REPLAY.padEnd(4_000_001, '.'), /limit of 4,000,000 characters/],
    ['too many hours', writeReplay({ time: HUNDRED_HOURS + 1 }), /limit of 100 hours/],
    ['a header that is not JSON', pack([123, 10]), /header is malformed/],
    ['a header without its line end', pack(contentOf({}).with(-1, 32)), /header is malformed/],
    ['no time', writeReplay({ time: undefined }), /header is incomplete/],
    ['no seed', writeReplay({ options: {} }), /no seed/],
    ['a bad option', writeReplay({ options: { seed: 'a', startLevel: 99 } }), /startLevel 99/],
    ['an unknown code', writeReplay({}, [[0, 15]]), /inputs is malformed/],
    ['an unfinished input', pack([...contentOf({}), 200]), /inputs is malformed/],
    ['an endless input', pack([...contentOf({}), ...times(500, 255), 0]), /inputs is malformed/],
    ['an input after its time', writeReplay({ time: 5 }, [[6, 0]]), /after its last moment/],
    ['inputs after the end', writeReplay({}, times(50, [0, 4])), /inputs after the game ended/],
    ['time after the end', writeReplay({ time: HUNDRED_HOURS }), /goes on after the game ended/],
  ]) {
    it(`is refused for ${what}`, () => {
      expect(errorOf(text)).to.match(message);
      expect(() => restoreGame(text)).to.throw(message);
    });
  }
});
