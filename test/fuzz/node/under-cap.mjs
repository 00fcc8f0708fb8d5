// The work of memory.test.mjs, which runs this file in a process with a small heap. It prints each job before it begins.
import assert from 'node:assert/strict';
import { commentPage, openReplay, READERS, refusalOf, repeating, source, textsFor } from '../../support/readers.mjs';

const GARBAGE_AND_MOVE = [15, 1, 0];
const FAULTS_OF_THE_CODE = /call stack|Invalid (string|array) length|Cannot read|is not (a function|iterable)/;

const JOBS = {
  async fuzz() {
    for (const reader of READERS) {
      console.log(reader.name);
      for (const text of textsFor(reader, Math.min(10 * reader.usual, 100_000), reader.usual > 1000 ? 6 : 100)) {
        const refusal = (await refusalOf(reader.read, text)) ?? '';
        assert.doesNotMatch(refusal, FAULTS_OF_THE_CODE);
        assert.ok(refusal.length < 400, refusal.slice(0, 400));
      }
    }
  },

  garbage() {
    const replay = repeating(GARBAGE_AND_MOVE, 400_000, { mode: 'zen' });
    assert.equal(source.verifyReplay(replay).snapshot.incoming, 100_000);
    assert.equal(source.analyseReplay(replay).keys, 100_000);
    const playback = openReplay(replay);
    for (const size of [300_000, 150_000, 3]) {
      playback.seek(0, size);
      assert.equal(playback.game.snapshot().incoming, size / 3);
    }
    const game = source.restoreGame(replay);
    const copies = Array.from({ length: 2000 }, () => game.state.copy(game));
    assert.ok(copies.every(({ garbage }) => garbage.incoming === 100_000));
  },

  async pieces() {
    const refusal = await refusalOf(source.replayToFumen, repeating([4], 400_000, { mode: 'zen' }));
    assert.match(refusal, /limit of 30,000 pages/);
  },

  quiz() {
    const fumen = `v115@${commentPage(`#Q=[T]()${'I'.repeat(4000)}`, false)}${'vhAAAe'.repeat(29_999)}`;
    const pages = source.readCommentedPages(fumen);
    assert.equal(source.readPlayablePages(fumen).length, pages.length);
    assert.equal(pages.filter(({ comment }) => /^#Q=\[]\(T\)I+$/.test(comment)).length, 29_999);
  },
};

await JOBS[process.argv[2]]();
