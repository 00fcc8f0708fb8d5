import { describe, it } from 'node:test';
import { expect } from 'chai';
import { importSources } from '../../support/bundled-source.mjs';

const { notesOf } = await importSources('browser/audio/score');

function read(notes) {
  return notesOf({ wave: 'sine', level: 1, notes });
}

describe('note text', () => {
  it('tunes letters, accidentals and octaves to concert pitch', () => {
    expect(read('A4 C4 C#5 Bb2').map(({ startHertz }) => Math.round(startHertz))).to.eql([440, 262, 554, 117]);
  });

  it('reads rests, slides, and holds across a bar line', () => {
    expect(read('. A4>A3 | - .')).to.eql([{ startStep: 1, endStep: 3, startHertz: 440, endHertz: 220 }]);
  });

  it('names a word that is not a pitch', () => {
    expect(() => read('A4 H2')).to.throw('"H2"');
  });
});
